import { z } from "zod";
import { definePublicQuery } from "@/lib/server/operation";
import { findInvitee, invitationToken } from "./invitations";
import { presentUser, userView } from "./user";

export const describeLink = definePublicQuery({
  summary: "Say what a set-up or invitation link is good for, without using it up",
  input: z.strictObject({ token: invitationToken }),
  output: z.union([
    z.object({ kind: z.enum(["setup", "dead"]) }),
    z.object({ kind: z.literal("invitation"), user: userView }),
  ]),
  authorize: ({ db }, { token }) => findInvitee(db, token),
  run(_ctx, _input, invitee) {
    if (invitee) return { kind: "invitation", user: presentUser(invitee) } as const;
    return { kind: invitee === null ? "setup" : "dead" } as const;
  },
});
