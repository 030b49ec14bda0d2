import "server-only";
import type { ConnectionOptions } from "node:tls";
import pg from "pg";
import postgres, { type Sql } from "postgres";
import { type DatabaseAddress, parseDatabaseUrl } from "./database-url";

/** An address with a way to connect that has been seen to work. */
type Reachable = DatabaseAddress & { tls: ConnectionOptions | false };

const APPLY_SESSION = "select set_config(key, value, false) from json_each_text($1::text::json)";

/** For the app's own connections, which Prisma makes with `pg`. */
export async function poolConfig(databaseUrl: string): Promise<pg.PoolConfig> {
  const address = await reach(databaseUrl);
  const { size, waitSeconds, idleSeconds, lifetimeSeconds } = address.pool;
  return {
    // Given one configuration, `pg` would take the wait for a free connection as the time to connect.
    Client: class extends pg.Client {
      constructor() {
        super(clientConfig(address));
      }
    },
    max: size,
    connectionTimeoutMillis: waitSeconds * 1000,
    idleTimeoutMillis: idleSeconds * 1000,
    maxLifetimeSeconds: lifetimeSeconds,
    onConnect: (client) => client.query(APPLY_SESSION, [JSON.stringify(address.session)]),
  };
}

/** One connection, never recycled, for work that holds a session's lock or streams COPY. */
export async function withSession<Result>(
  databaseUrl: string,
  work: (sql: Sql) => Promise<Result>,
): Promise<Result> {
  const address = await reach(databaseUrl);
  const sql = openSession(address);
  try {
    await requireOwnSession(sql, address);
    await sql.unsafe(APPLY_SESSION, [JSON.stringify(address.session)]);
    return await work(sql);
  } finally {
    await sql.end();
  }
}

/** Neither driver falls back as `sslmode=prefer` and `allow` ask, so that is settled here for both. */
async function reach(databaseUrl: string): Promise<Reachable> {
  const address = parseDatabaseUrl(databaseUrl);
  const reasons = new Set<string>();
  for (const tls of address.tlsChoices) {
    const client = new pg.Client(clientConfig({ ...address, tls }));
    try {
      await client.connect();
      return { ...address, tls };
    } catch (error) {
      const reason = reasonFor(error as NodeJS.ErrnoException);
      if (/certificate/i.test(reason) && !(error instanceof pg.DatabaseError)) {
        throw new Error(
          `The certificate of the database at ${client.host} was refused: ${reason}.\n` +
            "In DATABASE_URL, use the host name that is in the certificate, " +
            "and name its authority's file with sslrootcert.",
        );
      }
      const isOptionalTls = address.tlsChoices.length > 1 && /does not support SSL/.test(reason);
      if (!isOptionalTls) reasons.add(`${client.host}:${client.port}: ${reason}`);
    } finally {
      await client.end();
    }
  }
  throw new Error(["The connection to the database failed.", ...reasons].join("\n"));
}

/** A refused connection to a name with several addresses has no message of its own. */
function reasonFor(error: NodeJS.ErrnoException): string {
  return error.message || String(error.code);
}

function clientConfig(address: Reachable): pg.ClientConfig {
  return {
    ...address.server,
    ...address.startup,
    // A copy, since `pg` hides the key in the object that it is given.
    ssl: address.tls && { ...address.tls },
    sslnegotiation: address.tls ? address.sslnegotiation : "postgres",
    enableChannelBinding: address.channelBinding !== "disable",
    connectionTimeoutMillis: address.connectSeconds * 1000,
  };
}

function openSession(address: Reachable): Sql {
  return postgres({
    ...address.server,
    connection: address.startup,
    ssl: address.tls,
    sslnegotiation: address.sslnegotiation,
    channel_binding: address.channelBinding,
    connect_timeout: address.connectSeconds,
    max: 1,
    max_lifetime: null,
    onnotice: () => {},
  });
}

/** A pooler in transaction mode would leave our lock with a stranger, and the next start would hang. */
async function requireOwnSession(sql: Sql, address: Reachable): Promise<void> {
  const backendOf = async (session: Sql): Promise<unknown> =>
    (await session`select pg_backend_pid() as pid`.simple())[0]?.pid;
  const other = openSession(address);
  try {
    const [ours, theirs, oursAgain] = [
      await backendOf(sql),
      await backendOf(other),
      await backendOf(sql),
    ];
    if (ours !== theirs && ours === oursAgain) return;
  } finally {
    await other.end();
  }
  throw new Error(
    "DATABASE_URL leads to a pooler in transaction or statement mode. " +
      "Connect directly, or through a pool in session mode.",
  );
}
