import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { takeLock } from "@/lib/server/database";
import { defineCommand, id } from "@/lib/server/operation";
import {
  accountRole,
  ADMINS_LOCK,
  findUser,
  presentUser,
  refuseIfNoAdmin,
  USER_UPDATED,
  userEvent,
  userView,
} from "./user";

export const changeRole = defineCommand({
  summary: "Change a person's role",
  route: "PATCH /admin/users/{user_id}",
  input: z.strictObject({ user_id: id, role: accountRole }),
  output: userView,
  authorize: adminsOnly,
  async run({ db }, { user_id, role }) {
    await takeLock(db, ADMINS_LOCK);
    const before = await findUser(db, user_id);
    if (before.role === role) return { result: presentUser(before), events: [] };

    const user = await db.user.update({ where: { id: user_id }, data: { role } });
    await refuseIfNoAdmin(db);
    return {
      result: presentUser(user),
      events: [userEvent(USER_UPDATED, user.id, { role, previous_role: before.role })],
    };
  },
});
