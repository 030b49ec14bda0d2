import "server-only";
import { readFileSync } from "node:fs";
import type { ConnectionOptions } from "node:tls";
import { z } from "zod";

function oneOf<Value extends string>(values: Value[]): z.ZodType<Value> {
  return z.literal(values, `must be one of ${values.join(", ")}`);
}

export const tlsParameters = {
  sslmode: oneOf([
    "disable",
    "allow",
    "prefer",
    "require",
    "no-verify",
    "verify-ca",
    "verify-full",
  ]),
  ssl: z.stringbool("must be true or false"),
  sslrootcert: z.string(),
  sslcert: z.string(),
  sslkey: z.string(),
  sslpassword: z.string(),
  sslcrl: z.string(),
  sslidentity: z.string(),
  sslaccept: oneOf(["strict", "accept_invalid_certs"]),
  sslnegotiation: oneOf(["postgres", "direct"]),
  channel_binding: oneOf(["disable", "prefer", "require"]),
};

type Given = Partial<z.output<z.ZodObject<typeof tlsParameters>>>;
type Mode = NonNullable<Given["sslmode"]>;
type FileParameter = "sslrootcert" | "sslcert" | "sslkey" | "sslcrl" | "sslidentity";

/** The ways to connect that the URL allows, best first, as libpq has them. False is without TLS. */
export function tlsChoices(given: Given): (ConnectionOptions | false)[] {
  const mode = modeOf(given);
  if (mode === "disable") return [false];

  const ca = authorityOf(given);
  const tls: ConnectionOptions = {
    ca,
    crl: read(given, "sslcrl"),
    ...(given.sslkey && { cert: read(given, "sslcert"), key: read(given, "sslkey") }),
    pfx: read(given, "sslidentity"),
    passphrase: given.sslpassword,
    ...checksOf(mode, ca !== undefined),
  };
  if (mode === "prefer") return [tls, false];
  return mode === "allow" ? [false, tls] : [tls];
}

function modeOf(given: Given): Mode {
  const { sslmode, sslaccept } = given;
  if (sslmode === "disable" || (!sslmode && given.ssl === false)) return "disable";
  if (sslaccept === "accept_invalid_certs") {
    if (!sslmode?.startsWith("verify-")) return "no-verify";
    throw new Error(`Check DATABASE_URL. sslaccept=${sslaccept} contradicts sslmode=${sslmode}.`);
  }
  if (sslaccept === "strict" || given.sslrootcert === "system") return "verify-full";
  // `pg` cannot insist on channel binding, so the certificate has to rule out an impostor.
  if (given.channel_binding === "require" && sslmode !== "verify-full") return "verify-ca";

  const asksForTls = given.ssl || given.sslrootcert || given.sslcert || given.sslidentity;
  return sslmode ?? (asksForTls || given.sslnegotiation === "direct" ? "verify-full" : "prefer");
}

function checksOf(mode: Mode, hasAuthority: boolean): ConnectionOptions {
  // Anyone can get a certificate from a public authority, so there only the name proves anything.
  if (mode === "verify-full" || (mode === "verify-ca" && !hasAuthority)) {
    return { rejectUnauthorized: true };
  }
  if (mode === "no-verify" || !hasAuthority) return { rejectUnauthorized: false };
  return { rejectUnauthorized: true, checkServerIdentity: () => undefined };
}

/** libpq's `sslcert` is the client's own, and has a key. Prisma's is the authority's. */
function authorityOf(given: Given): Buffer | undefined {
  if (given.sslrootcert === "system") return undefined;
  if (given.sslrootcert) return read(given, "sslrootcert");
  return given.sslkey ? undefined : read(given, "sslcert");
}

function read(given: Given, name: FileParameter): Buffer | undefined {
  const file = given[name];
  try {
    return file === undefined ? undefined : readFileSync(file);
  } catch (cause) {
    throw new Error(`Check DATABASE_URL. The file that ${name} names cannot be read.`, { cause });
  }
}
