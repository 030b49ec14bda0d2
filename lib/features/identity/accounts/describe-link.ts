import { z } from "zod";
import { definePublicQuery } from "@/lib/server/operation/define";
import { findInvitee, invitationToken } from "./invitations";
import { presentUser, type UserView } from "./user";

type Link = { kind: "setup" } | { kind: "invitation"; user: UserView } | { kind: "dead" };

/** What a set-up or invitation link is good for, without using it up. */
export const describeLink = definePublicQuery({
  input: z.strictObject({ token: invitationToken }),
  authorize: ({ db }, { token }) => findInvitee(db, token),
  run(_ctx, _input, invitee): Link {
    if (invitee === undefined) return { kind: "dead" };
    return invitee ? { kind: "invitation", user: presentUser(invitee) } : { kind: "setup" };
  },
});
