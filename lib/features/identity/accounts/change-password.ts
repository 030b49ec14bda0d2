import { defineCommand } from "@/lib/server/operation/define";
import { hashPassword, newPassword } from "./passwords";
import { proof, provesItAgain } from "./prove-identity";
import { endOtherSignIns } from "./sessions";
import { userEvent } from "./user";

export const changePassword = defineCommand({
  scope: "full",
  input: proof.extend({ new_password: newPassword }),
  authorize: provesItAgain,
  async run({ db, actor }, { new_password }) {
    const passwordHash = await hashPassword(new_password);
    await db.user.update({ where: { id: actor.id }, data: { passwordHash } });
    await db.passwordReset.deleteMany({ where: { userId: actor.id } });
    await endOtherSignIns(db, actor);
    return { result: null, events: [userEvent("auth.password_changed", actor.id)] };
  },
});
