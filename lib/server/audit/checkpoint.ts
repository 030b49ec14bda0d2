import "server-only";
import { createPrivateKey, createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import { z } from "zod";
import { deriveKey } from "@/lib/server/secrets";

const text = z.string().max(200);

/** A signed statement of where the chain ended at some time, to be kept outside the database. */
export const checkpoint = z.object({
  seq: z.int(),
  hash: text,
  issued_at: text,
  public_key: text.describe("Ed25519, in base64url. With it, anyone can check the signature."),
  signature: text,
});

export type Checkpoint = z.output<typeof checkpoint>;

export type ChainPosition = Pick<Checkpoint, "seq" | "hash">;

/** The fixed start of an Ed25519 private key in PKCS #8, which the 32-byte seed completes. */
const PKCS8_PREFIX = Buffer.from("302e020100300506032b657004220420", "hex");

export function signCheckpoint({ seq, hash }: ChainPosition): Checkpoint {
  const key = signingKey();
  const statement = { seq, hash, issued_at: new Date().toISOString() };
  return {
    ...statement,
    public_key: createPublicKey(key).export({ format: "jwk" }).x as string,
    signature: sign(null, signedText(statement), key).toString("base64url"),
  };
}

/** By this installation's own key, never by the one that the checkpoint names. */
export function isOurs(checkpoint: Checkpoint): boolean {
  const signature = Buffer.from(checkpoint.signature, "base64url");
  return verify(null, signedText(checkpoint), signingKey(), signature);
}

/** Every kept checkpoint depends on this exact text. */
function signedText({ seq, hash, issued_at }: ChainPosition & { issued_at: string }): Buffer {
  return Buffer.from(`deskbook-audit-checkpoint-1\n${seq}\n${hash}\n${issued_at}\n`);
}

function signingKey(): KeyObject {
  const key = Buffer.concat([PKCS8_PREFIX, deriveKey("audit-checkpoints")]);
  return createPrivateKey({ key, format: "der", type: "pkcs8" });
}
