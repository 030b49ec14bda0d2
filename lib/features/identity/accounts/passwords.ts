import { hash, verify } from "@node-rs/argon2";
import { dictionary } from "@zxcvbn-ts/language-common";
import { z } from "zod";

export const newPassword = z
  .string()
  .min(8, "Use at least 8 characters.")
  .max(1024)
  .refine(
    (password) => !isCommon(password),
    "That password is among the first that anyone would guess. Try a few unrelated words.",
  );

/** Digits and punctuation at the end, as in "Password1!", add nothing against a guesser. */
function isCommon(password: string): boolean {
  const whole = password.toLowerCase();
  const stem = whole.replace(/(?<=\p{L})\P{L}{1,6}$/u, "");
  return [whole, stem].some(
    (guess) => guess === "deskbook" || dictionary["passwords-common"].includes(guess),
  );
}

/** Normalised, because keyboards differ in how they compose an accented letter. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFC"));
}

/** Takes as long for an account with no password, so that timing does not reveal who has one. */
export async function passwordMatches(password: string, stored: string | null): Promise<boolean> {
  if (stored !== null) return verify(stored, password.normalize("NFC"));
  await hashPassword(password);
  return false;
}
