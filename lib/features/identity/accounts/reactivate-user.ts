import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { findUser, userEvent } from "./user";

const USER_REACTIVATED = auditAction("user.reactivated", "Reactivated an account");

export const reactivateUser = defineCommand({
  summary: "Reactivate an account and its password, but not its old sign-ins or tokens",
  route: "POST /admin/users/{user_id}/reactivate",
  input: z.strictObject({ user_id: id }),
  output: nothing,
  authorize: adminsOnly,
  async run({ db }, { user_id }) {
    const user = await findUser(db, user_id);
    if (!user.deactivatedAt) return { result: null, events: [] };
    await db.user.update({ where: { id: user.id }, data: { deactivatedAt: null } });
    return { result: null, events: [userEvent(USER_REACTIVATED, user.id)] };
  },
});
