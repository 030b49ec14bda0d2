import type { Sql } from "postgres";
import { z } from "zod";
import { hashEvent } from "@/lib/server/audit/hash";
import { deriveKey } from "@/lib/server/secrets";
import { readIfPresent } from "../files";
import { secretFile } from "./data-folder";
import type { Settings } from "./load-settings";

/** The newest audit event. Only the secret in use gives its hash, so it can test a secret. */
export const secretWitness = z.object({
  previousHash: z.string(),
  seq: z.string().regex(/^\d+$/),
  id: z.string(),
  timestamp: z.iso.datetime({ offset: true }),
  userId: z.string().nullable(),
  action: z.string(),
  resourceType: z.string(),
  resourceId: z.string().nullable(),
  requestId: z.string(),
  details: z.json(),
  hash: z.string(),
});

export type SecretWitness = z.output<typeof secretWitness>;

/** Null while the audit log is empty. */
export async function readSecretWitness(sql: Sql): Promise<SecretWitness | null> {
  const [row] = await sql`
    select
      coalesce((select hash from audit_events where seq = e.seq - 1), '') as "previousHash",
      e.seq::text as seq, id, to_json(e.timestamp) as timestamp, user_id as "userId", action,
      resource_type as "resourceType", resource_id as "resourceId", request_id as "requestId",
      details, hash
    from audit_events e order by e.seq desc limit 1`;
  return row ? secretWitness.parse(row) : null;
}

export function fitsSecret(witness: SecretWitness | null, secret: string): boolean {
  if (!witness) return true;
  const event = { ...witness, seq: BigInt(witness.seq), timestamp: new Date(witness.timestamp) };
  return hashEvent(deriveKey("audit-chain", secret), witness.previousHash, event) === witness.hash;
}

/** Never generates one: a new secret fits no existing data. */
export async function existingSecret({ secret, dataDir }: Settings): Promise<string | undefined> {
  return secret ?? (await readIfPresent(secretFile(dataDir)))?.trim();
}
