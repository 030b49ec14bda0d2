import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import type { ProfileRevision } from "@/lib/server/database";
import { defineQuery } from "@/lib/server/operation/define";
import { currentProfile } from "./organization";

export interface ProfileView {
  content_md: string;
  /** 0 until someone has written one. */
  revision: number;
  updated_at: string | null;
}

export function presentProfile(profile: ProfileRevision | null): ProfileView {
  return {
    content_md: profile?.content ?? "",
    revision: profile?.number ?? 0,
    updated_at: profile?.createdAt.toISOString() ?? null,
  };
}

/** Everyone may read it, since it is sent with their messages. */
export const getProfile = defineQuery({
  route: "GET /organization-profile",
  input: z.object({}),
  authorize: anyoneSignedIn,
  run: async ({ db }) => presentProfile(await currentProfile(db)),
});
