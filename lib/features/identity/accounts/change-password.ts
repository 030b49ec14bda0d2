import { auditAction, defineCommand, nothing } from "@/lib/server/operation";
import { hashPassword, newPassword } from "./passwords";
import { proof, provesItAgain } from "./prove-identity";
import { endOtherSignIns } from "./sessions";
import { userEvent } from "./user";

const AUTH_PASSWORD_CHANGED = auditAction("auth.password_changed", "Changed their password");

export const changePassword = defineCommand({
  summary: "Change your password, ending your other sign-ins",
  route: "PUT /users/me/password",
  scope: "full",
  input: proof.extend({ new_password: newPassword }),
  output: nothing,
  authorize: provesItAgain,
  async run({ db, actor }, { new_password }) {
    const passwordHash = await hashPassword(new_password);
    await db.user.update({ where: { id: actor.id }, data: { passwordHash } });
    await db.passwordReset.deleteMany({ where: { userId: actor.id } });
    await endOtherSignIns(db, actor);
    return { result: null, events: [userEvent(AUTH_PASSWORD_CHANGED, actor.id)] };
  },
});
