import "server-only";
import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from "node:crypto";
import { requiredSetting } from "./settings";

/** A separate key for each purpose, so that one secret is all an operator has to keep. */
export function deriveKey(
  purpose:
    "audit-chain" | "audit-checkpoints" | "offline-copies" | "session-cookie" | "stored-secrets",
  secret = requiredSetting("DESKBOOK_SECRET"),
): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "", purpose, 32));
}

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** Only the hash is stored. With 256 random bits there is nothing for a slow hash to protect. */
export function newToken(prefix = ""): { token: string; tokenHash: string } {
  const token = prefix + randomBytes(32).toString("base64url");
  return { token, tokenHash: sha256(token) };
}

/** Encrypts a secret that must be read again, such as a provider's API key. */
export function seal(secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", deriveKey("stored-secrets"), nonce);
  const encrypted = Buffer.concat([cipher.update(secret), cipher.final()]);
  return [nonce, cipher.getAuthTag(), encrypted]
    .map((part) => part.toString("base64url"))
    .join(".");
}

/** Null if it was sealed under another secret, or has been altered. */
export function unseal(sealed: string): string | null {
  const [nonce, tag, encrypted] = sealed.split(".").map((part) => Buffer.from(part, "base64url"));
  if (!nonce || !tag || !encrypted) return null;
  const key = deriveKey("stored-secrets");
  try {
    const decipher = createDecipheriv("aes-256-gcm", key, nonce, { authTagLength: 16 });
    decipher.setAuthTag(tag);
    return Buffer.concat([decipher.update(encrypted), decipher.final()]).toString();
  } catch {
    return null;
  }
}
