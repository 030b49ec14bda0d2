import { Secret, TOTP } from "otpauth";
import { z } from "zod";
import { conflict, invalid } from "@/lib/core/errors";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { type Context, defineCommand } from "@/lib/server/operation/define";
import { seal } from "@/lib/server/secrets";
import { lockSignIn, proof, provesItAgain, WRONG_CODE } from "./prove-identity";
import { issueRecoveryCodes, oneTimeCode, spendCode } from "./second-factor";
import { endOtherSignIns } from "./sessions";
import { userEvent } from "./user";

/** Gives the secret for an authenticator app. Nothing changes until a code confirms it. */
export const startTwoStep = defineCommand({
  beforeTwoStep: true,
  scope: "full",
  input: proof,
  authorize: provesItAgain,
  async run(ctx) {
    const { id: userId, email } = ctx.actor;
    if (await isOn(ctx)) throw conflict("two_step_on", "Two-step sign-in is already on.");
    const secret = new Secret();
    const stored = { sealedSecret: seal(secret.base32) };
    await ctx.db.secondFactor.upsert({
      where: { userId },
      create: { userId, ...stored, recoveryHashes: [] },
      update: stored,
    });
    const uri = new TOTP({ issuer: "Deskbook", label: email, secret }).toString();
    return {
      result: { secret: secret.base32, uri },
      events: [userEvent("auth.two_step_started", userId)],
    };
  },
});

export const confirmTwoStep = defineCommand({
  beforeTwoStep: true,
  scope: "full",
  input: z.strictObject({ code: oneTimeCode }),
  authorize: anyoneSignedIn,
  async run({ db, actor }, { code }) {
    await lockSignIn(db, actor.email);
    const where = { userId: actor.id };
    const factor = await db.secondFactor.findUnique({ where: { ...where, confirmed: false } });
    if (!factor) throw conflict("two_step_not_started", "There is no set-up to confirm.");
    if (!(await spendCode(db, factor, code))) throw invalid("code", WRONG_CODE, "invalid_code");

    await db.secondFactor.update({ where, data: { confirmed: true } });
    await endOtherSignIns(db, actor);
    return {
      result: { recovery_codes: await issueRecoveryCodes(db, actor.id) },
      events: [userEvent("auth.two_step_turned_on", actor.id)],
    };
  },
});

export const renewRecoveryCodes = defineCommand({
  scope: "full",
  input: proof,
  authorize: provesItAgain,
  async run(ctx) {
    await requireOn(ctx);
    return {
      result: { recovery_codes: await issueRecoveryCodes(ctx.db, ctx.actor.id) },
      events: [userEvent("auth.recovery_codes_renewed", ctx.actor.id)],
    };
  },
});

export const turnOffTwoStep = defineCommand({
  scope: "full",
  input: proof,
  authorize: provesItAgain,
  async run(ctx) {
    await requireOn(ctx);
    await ctx.db.secondFactor.delete({ where: { userId: ctx.actor.id } });
    return { result: null, events: [userEvent("auth.two_step_turned_off", ctx.actor.id)] };
  },
});

async function isOn({ db, actor }: Context): Promise<boolean> {
  return (await db.secondFactor.count({ where: { userId: actor.id, confirmed: true } })) > 0;
}

async function requireOn(ctx: Context): Promise<void> {
  if (!(await isOn(ctx))) throw conflict("two_step_off", "Two-step sign-in is not on.");
}
