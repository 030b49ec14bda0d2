import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import type { ProfileRevision } from "@/lib/server/database";
import { defineQuery, timestamp } from "@/lib/server/operation";
import { currentProfile } from "./organization";

export const profileView = z.object({
  content_md: z.string(),
  revision: z.int().describe("0 until someone has written one."),
  updated_at: timestamp.nullable(),
});

export type ProfileView = z.output<typeof profileView>;

export function presentProfile(profile: ProfileRevision | null): ProfileView {
  return {
    content_md: profile?.content ?? "",
    revision: profile?.number ?? 0,
    updated_at: profile?.createdAt.toISOString() ?? null,
  };
}

export const getProfile = defineQuery({
  summary: "Get the Organization Profile, which is sent with everyone's messages",
  route: "GET /organization-profile",
  input: z.object({}),
  output: profileView,
  authorize: anyoneSignedIn,
  run: async ({ db }) => presentProfile(await currentProfile(db)),
});
