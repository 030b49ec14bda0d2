import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findUser, userEvent } from "./user";

/** Their password works again. Their earlier sign-ins and tokens do not. */
export const reactivateUser = defineCommand({
  input: z.strictObject({ user_id: id }),
  authorize: adminsOnly,
  async run({ db }, { user_id }) {
    const user = await findUser(db, user_id);
    if (!user.deactivatedAt) return { result: null, events: [] };
    await db.user.update({ where: { id: user.id }, data: { deactivatedAt: null } });
    return { result: null, events: [userEvent("user.reactivated", user.id)] };
  },
});
