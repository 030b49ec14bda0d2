import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineCommand } from "@/lib/server/operation/define";
import { displayName } from "@/lib/server/operation/inputs";
import { issueInvitationUrl } from "./invitations";
import { newPassword } from "./passwords";
import { accountRole, email, insertUser, presentUser, userEvent } from "./user";

/** Without a password, the result holds a link with which the person chooses their own. */
export const createUser = defineCommand({
  input: z.strictObject({
    email,
    display_name: displayName,
    password: newPassword.optional(),
    role: accountRole.default("member"),
  }),
  authorize: adminsOnly,
  async run({ db }, account) {
    const { user, event } = await insertUser(db, account);
    const url = user.passwordHash === null ? await issueInvitationUrl(db, user.id) : null;
    return {
      result: { ...presentUser(user), invitation_url: url },
      events: url ? [event, userEvent("user.invited", user.id)] : [event],
    };
  },
});
