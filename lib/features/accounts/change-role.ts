import { z } from "zod";
import { adminsOnly } from "@/lib/access/account-policy";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { takeLock } from "@/lib/platform/database";
import {
  accountRole,
  ADMINS_LOCK,
  findUser,
  presentUser,
  refuseIfNoAdmin,
  userEvent,
} from "./user";

export const changeRole = defineCommand({
  input: z.strictObject({ user_id: id, role: accountRole }),
  authorize: adminsOnly,
  async run({ db }, { user_id, role }) {
    await takeLock(db, ADMINS_LOCK);
    const before = await findUser(db, user_id);
    if (before.role === role) return { result: presentUser(before), events: [] };

    const user = await db.user.update({ where: { id: user_id }, data: { role } });
    await refuseIfNoAdmin(db);
    return {
      result: presentUser(user),
      events: [userEvent("user.updated", user.id, { role, previous_role: before.role })],
    };
  },
});
