import { Secret, TOTP } from "otpauth";
import { z } from "zod";
import type { Db, SecondFactor } from "@/lib/server/database";
import { auditAction } from "@/lib/server/operation";
import { sha256, unseal } from "@/lib/server/secrets";

export const AUTH_TWO_STEP_TURNED_OFF = auditAction(
  "auth.two_step_turned_off",
  "Turned off two-step sign-in",
);

const RECOVERY_CODES = 10;
const STEP_MS = 30_000;

/** From an authenticator app, or a recovery code. People type either with spaces or hyphens. */
export const oneTimeCode = z.string().max(100).transform(bareCode);

function bareCode(typed: string): string {
  return typed.replace(/[\s-]/g, "").toLowerCase();
}

/** Accepts a code once, and says which kind it was. The caller holds the person's sign-in lock. */
export async function spendCode(
  db: Db,
  factor: SecondFactor,
  code: string,
): Promise<"two_step" | "recovery_code" | null> {
  const where = { userId: factor.userId };
  const step = stepOf(code, factor);
  if (step !== null && step > factor.lastStep) {
    await db.secondFactor.update({ where, data: { lastStep: step } });
    return "two_step";
  }
  const recoveryHashes = factor.recoveryHashes.filter((hash) => hash !== sha256(code));
  if (recoveryHashes.length === factor.recoveryHashes.length) return null;
  await db.secondFactor.update({ where, data: { recoveryHashes } });
  return "recovery_code";
}

/** One step either side of now is allowed, for a phone whose clock is a little off. */
function stepOf(token: string, { sealedSecret }: SecondFactor): number | null {
  const secret = unseal(sealedSecret);
  if (secret === null || !/^\d{6}$/.test(token)) return null;
  const timestamp = Date.now();
  const drift = TOTP.validate({ token, secret: Secret.fromBase32(secret), timestamp, window: 1 });
  return drift === null ? null : Math.floor(timestamp / STEP_MS) + drift;
}

/** Replaces any earlier ones. At 120 random bits each, they need no slow hash. */
export async function issueRecoveryCodes(db: Db, userId: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    new Secret({ size: 15 }).base32.toLowerCase().replace(/(.{6})(?!$)/g, "$1-"),
  );
  const recoveryHashes = codes.map((code) => sha256(bareCode(code)));
  await db.secondFactor.update({ where: { userId }, data: { recoveryHashes } });
  return codes;
}
