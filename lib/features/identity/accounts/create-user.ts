import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineCommand } from "@/lib/server/operation/define";
import { displayName } from "@/lib/server/operation/inputs";
import { issueInvitationUrl, USER_INVITED } from "./invitations";
import { newPassword } from "./passwords";
import { accountRole, email, insertUser, presentUser, userEvent } from "./user";

/** Without a password, the result holds a link with which the person chooses their own. */
export const createUser = defineCommand({
  route: "POST /admin/users",
  status: 201,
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
      events: url ? [event, userEvent(USER_INVITED, user.id)] : [event],
    };
  },
});
