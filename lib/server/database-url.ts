import "server-only";
import { unescape } from "node:querystring";
import type { ConnectionOptions } from "node:tls";
import { z } from "zod";
import { tlsChoices, tlsParameters } from "./database-tls";
import { environment } from "./settings";

const whole = z.string().regex(/^\d+$/, "must be a whole number").transform(Number);

/** libpq's parameters and Prisma's. Any other is refused, since it might have been a safeguard. */
const parameters = z
  .strictObject({
    ...tlsParameters,
    host: z.string().regex(/^[^,]*$/, "must name one server"),
    port: whole,
    user: z.string(),
    password: z.string(),
    dbname: z.string(),
    application_name: z.string(),
    options: z.string(),
    connect_timeout: whole,
    statement_timeout: z.string(),
    lock_timeout: z.string(),
    idle_in_transaction_session_timeout: z.string(),
    socket_timeout: whole,
    connection_limit: whole.refine((limit) => limit > 0, "must be at least 1"),
    pool_timeout: whole,
    max_idle_connection_lifetime: whole,
    max_connection_lifetime: whole,

    // These ask for what Deskbook does anyway.
    schema: z.literal("public", "must be public, so give Deskbook a database of its own"),
    client_encoding: z.string().regex(/^utf-?8$/i, "must be UTF8"),
    target_session_attrs: z.enum(["any", "read-write", "primary"], "must allow writing"),
    gssencmode: z.enum(["disable", "prefer"], "must be disable or prefer"),
    pgbouncer: z.string(),
    statement_cache_size: z.string(),
    uselibpqcompat: z.string(),
  })
  .partial();

export interface DatabaseAddress {
  /** What is left out here comes from PGHOST and the like, which both drivers read alike. */
  server: { host?: string; port?: number; user?: string; password?: string; database?: string };
  /** To be tried in order. False is without TLS. */
  tlsChoices: (ConnectionOptions | false)[];
  sslnegotiation: "postgres" | "direct";
  channelBinding: "disable" | "prefer" | "require";
  /** Sent with the first packet. A pooler allows few such parameters. */
  startup: { application_name: string; options?: string };
  /** Set once connected. */
  session: Record<string, string>;
  connectSeconds: number;
  pool: { size: number; waitSeconds: number; idleSeconds: number; lifetimeSeconds: number };
}

/** The one reading of DATABASE_URL. No driver sees the URL, since each would read it its own way. */
export function parseDatabaseUrl(url: string): DatabaseAddress {
  const { PGHOST, PGSSLMODE, PGSSLROOTCERT, PGOPTIONS, PGAPPNAME } = environment();
  const written = splitUrl(url);
  const parsed = parameters.safeParse({
    ...withoutBlanks({
      host: PGHOST,
      sslmode: written.ssl ? undefined : PGSSLMODE,
      sslrootcert: PGSSLROOTCERT,
      options: PGOPTIONS,
      application_name: PGAPPNAME,
    }),
    ...written,
  });
  if (!parsed.success) {
    throw new Error(`Check DATABASE_URL. ${parsed.error.issues.map(describeIssue).join(" ")}`);
  }

  const given = parsed.data;
  const { host, port, user, password, dbname: database } = given;
  return {
    server: { host, port, user, password, database },
    tlsChoices: host?.startsWith("/") ? [false] : tlsChoices(given),
    sslnegotiation: given.sslnegotiation ?? "postgres",
    channelBinding: given.channel_binding ?? "prefer",
    startup: { application_name: "deskbook", ...pick(given, "application_name", "options") },
    session: {
      ...(given.socket_timeout ? { statement_timeout: `${given.socket_timeout}s` } : {}),
      ...pick(given, "statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout"),
      // Prisma's adapter reads and writes timestamps as if these two were set.
      TimeZone: "UTC",
      DateStyle: "ISO",
      // Compiling a query takes longer than any of ours runs.
      jit: "off",
    },
    connectSeconds: given.connect_timeout ?? 30,
    pool: {
      size: given.connection_limit ?? 10,
      waitSeconds: given.pool_timeout ?? 0,
      idleSeconds: given.max_idle_connection_lifetime ?? 10,
      lifetimeSeconds: given.max_connection_lifetime ?? 0,
    },
  };
}

/** `URL` refuses a user without a host, which is how a Unix socket's address is written. */
const URL_PARTS =
  /^postgres(?:ql)?:\/\/(?:(?<user>[^:/?#]*)(?::(?<password>[^/?#]*))?@)?(?:\[(?<ipv6>[^\]]+)\]|(?<host>[^:/?#@]*))(?::(?<port>\d*))?(?:\/(?<dbname>[^?#@]*))?(?:\?(?<query>[^#]*))?$/;

/** Its errors never quote the URL, which holds a password. */
function splitUrl(url: string): Record<string, string> {
  const parts = URL_PARTS.exec(url.trim())?.groups;
  if (!parts) {
    throw new Error(
      "Check DATABASE_URL. It must look like postgresql://user:password@host:5432/database, " +
        "with one host. In a password, write / as %2F, ? as %3F and # as %23.",
    );
  }
  const { ipv6, query, ...named } = parts;
  const decoded = Object.entries(named).map(([name, text = ""]) => [name, unescape(text)]);
  return withoutBlanks({
    ...Object.fromEntries(decoded),
    ...(ipv6 && { host: ipv6 }),
    ...Object.fromEntries(new URLSearchParams(query)),
  });
}

function describeIssue(issue: z.core.$ZodIssue): string {
  return issue.code === "unrecognized_keys"
    ? `Deskbook does not know the parameter ${issue.keys.join(" or ")}. docs/admin/database.md lists those that it does.`
    : `${issue.path.join()} ${issue.message}.`;
}

function withoutBlanks(values: Record<string, string | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(values).filter((entry): entry is [string, string] => Boolean(entry[1])),
  );
}

function pick<Name extends string>(
  values: Partial<Record<NoInfer<Name>, string>>,
  ...names: Name[]
): Record<string, string> {
  return withoutBlanks(Object.fromEntries(names.map((name) => [name, values[name]])));
}
