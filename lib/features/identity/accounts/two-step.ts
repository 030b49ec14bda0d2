import { Secret, TOTP } from "otpauth";
import { z } from "zod";
import { conflict, invalid } from "@/lib/core/errors";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { auditAction, type Context, defineCommand, nothing } from "@/lib/server/operation";
import { seal } from "@/lib/server/secrets";
import { lockSignIn, proof, provesItAgain, WRONG_CODE } from "./prove-identity";
import {
  AUTH_TWO_STEP_TURNED_OFF,
  issueRecoveryCodes,
  oneTimeCode,
  spendCode,
} from "./second-factor";
import { endOtherSignIns } from "./sessions";
import { userEvent } from "./user";

const AUTH_TWO_STEP_STARTED = auditAction(
  "auth.two_step_started",
  "Began to set up two-step sign-in",
);
const AUTH_TWO_STEP_TURNED_ON = auditAction(
  "auth.two_step_turned_on",
  "Turned on two-step sign-in",
);
const AUTH_RECOVERY_CODES_RENEWED = auditAction(
  "auth.recovery_codes_renewed",
  "Replaced their recovery codes",
);

const recoveryCodes = z.object({ recovery_codes: z.array(z.string()) });

export const startTwoStep = defineCommand({
  summary: "Get a secret for an authenticator app, which takes effect once confirmed",
  route: "POST /users/me/two-step",
  beforeTwoStep: true,
  scope: "full",
  input: proof,
  output: z.object({ secret: z.string(), uri: z.string() }),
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
      events: [userEvent(AUTH_TWO_STEP_STARTED, userId)],
    };
  },
});

export const confirmTwoStep = defineCommand({
  summary: "Turn on two-step sign-in, ending your other sign-ins",
  route: "POST /users/me/two-step/confirm",
  beforeTwoStep: true,
  scope: "full",
  input: z.strictObject({ code: oneTimeCode }),
  output: recoveryCodes,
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
      events: [userEvent(AUTH_TWO_STEP_TURNED_ON, actor.id)],
    };
  },
});

export const renewRecoveryCodes = defineCommand({
  summary: "Replace your recovery codes",
  route: "POST /users/me/two-step/recovery-codes",
  scope: "full",
  input: proof,
  output: recoveryCodes,
  authorize: provesItAgain,
  async run(ctx) {
    await requireOn(ctx);
    return {
      result: { recovery_codes: await issueRecoveryCodes(ctx.db, ctx.actor.id) },
      events: [userEvent(AUTH_RECOVERY_CODES_RENEWED, ctx.actor.id)],
    };
  },
});

export const turnOffTwoStep = defineCommand({
  summary: "Turn off two-step sign-in",
  route: "POST /users/me/two-step/turn-off",
  scope: "full",
  input: proof,
  output: nothing,
  authorize: provesItAgain,
  async run(ctx) {
    await requireOn(ctx);
    await ctx.db.secondFactor.delete({ where: { userId: ctx.actor.id } });
    return { result: null, events: [userEvent(AUTH_TWO_STEP_TURNED_OFF, ctx.actor.id)] };
  },
});

async function isOn({ db, actor }: Context): Promise<boolean> {
  return (await db.secondFactor.count({ where: { userId: actor.id, confirmed: true } })) > 0;
}

async function requireOn(ctx: Context): Promise<void> {
  if (!(await isOn(ctx))) throw conflict("two_step_off", "Two-step sign-in is not on.");
}
