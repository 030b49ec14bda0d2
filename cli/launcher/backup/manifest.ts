import { z } from "zod";
import { secretWitness } from "../check-secret";

// A backup is one gzip stream of sections: this manifest as JSON, then each table's rows as COPY
// writes them. Gzip's own checksum and length show damage.

export const FORMAT = "deskbook-backup";
export const FORMAT_VERSION = 1;

/** Ends each section. Neither JSON nor COPY's text can contain it. */
export const SECTION_END = Buffer.of(0);

/** What every version of the format starts with. */
export const manifestHeading = z.object({ format: z.literal(FORMAT), version: z.int() });

export const manifestSchema = manifestHeading.extend({
  takenAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string(), finished: z.boolean() })),
  secretWitness: secretWitness.nullable(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), lastValue: z.string() })),
});

export type Manifest = z.output<typeof manifestSchema>;
export type Table = Manifest["tables"][number];
export type Sequence = Manifest["sequences"][number];
