import pg from "pg";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { NEEDS_PGBOUNCER, startPgBouncer, startTlsPostgres } from "@/test/support/database-routes";
import {
  createDatabase,
  query,
  startThrowawayPostgres,
  withDatabase,
} from "@/test/support/postgres";
import { poolConfig, withSession } from "./database-connection";

const [plain, secure] = await Promise.all([startThrowawayPostgres(), startTlsPostgres()]);
afterAll(() => Promise.all([plain.stop(), secure.stop()]));
await query(
  withDatabase(secure.url, "postgres"),
  "create role by_certificate login; create role by_plain login password 'fictional'",
);

const ENCRYPTED = "select ssl as value from pg_stat_ssl where pid = pg_backend_pid()";
const [CA, OTHER_CA] = [secure.file("ca.crt"), secure.file("other-ca.crt")];

/** What the statement gives, or why it could not run. Both drivers must agree. */
async function outcome(url: string, statement = ENCRYPTED): Promise<unknown> {
  const pooled = async () => {
    const pool = new pg.Pool(await poolConfig(url));
    return (await pool.query(statement).finally(() => pool.end())).rows;
  };
  const [first, second] = await Promise.all(
    [pooled(), withSession(url, (sql) => sql.unsafe(statement))].map((rows) =>
      rows.then(([row]) => row.value).catch((error) => error.message),
    ),
  );
  expect(first).toEqual(second);
  return first;
}

describe("on a server with a private authority", () => {
  const byName = secure.url.replace("127.0.0.1", "localhost");
  const fill = (query: string) => query.replace("OTHER", OTHER_CA).replace("=CA", `=${CA}`);

  test.each([
    "",
    "sslmode=allow",
    "sslmode=prefer",
    "sslmode=require",
    "sslmode=require&uselibpqcompat=true",
    "sslmode=require&sslrootcert=CA",
    "sslmode=no-verify",
    "sslmode=verify-ca&sslrootcert=CA",
    "sslmode=require&sslaccept=accept_invalid_certs",
    "sslmode=require&channel_binding=require&sslrootcert=CA",
  ])("%s encrypts, whatever the server's name", async (query) => {
    expect(await outcome(`${secure.url}?${fill(query)}`)).toBe(true);
  });

  test.each([
    "sslmode=verify-full&sslrootcert=CA",
    "sslrootcert=CA",
    "sslmode=require&sslcert=CA&sslaccept=strict",
  ])("%s checks the name too", async (query) => {
    expect(await outcome(`${byName}?${fill(query)}`)).toBe(true);
    expect(await outcome(`${secure.url}?${fill(query)}`)).toMatch(/refused.*does not match/);
  });

  test.each([
    "sslmode=verify-full&sslrootcert=OTHER",
    "sslmode=verify-ca&sslrootcert=OTHER",
    "sslmode=require&sslrootcert=OTHER",
    "sslmode=prefer&sslrootcert=OTHER",
    "sslmode=require&sslcert=OTHER",
    "sslmode=verify-full",
    "sslmode=verify-ca",
    "sslrootcert=system",
    "ssl=true",
    "sslmode=require&sslaccept=strict",
    "sslmode=require&channel_binding=require",
  ])("%s refuses the certificate", async (query) => {
    expect(await outcome(`${byName}?${fill(query)}`)).toMatch(/certificate .* was refused/);
  });

  test("a client certificate signs in", async () => {
    const url = `${byName}?user=by_certificate&sslrootcert=${CA}`;
    const own = `sslcert=${secure.file("client.crt")}&sslkey=${secure.file("client.key")}`;
    expect(await outcome(`${url}&${own}`)).toBe(true);
    expect(await outcome(url)).toMatch("requires a valid client certificate");
  });

  test("only a URL that allows it goes without TLS", async () => {
    const url = `${secure.url}?user=by_plain&password=fictional`;
    expect(await outcome(url)).toBe(false);
    expect(await outcome(`${url}&sslmode=require`)).toMatch("pg_hba.conf rejects");
    expect(await outcome(`${secure.url}?sslmode=disable`)).toMatch("no encryption");
  });
});

test("a server without TLS suits prefer, but not require", async () => {
  expect(await outcome(`${plain.url}?sslmode=prefer`)).toBe(false);
  expect(await outcome(`${plain.url}?sslmode=require`)).toMatch("does not support SSL");
});

test("a failure gives its own cause and no other", async () => {
  expect(await outcome(`${plain.url}?password=wrong`)).toMatch(
    /failed\.\n127\.0\.0\.1:\d+: password authentication failed for user "deskbook"$/,
  );
  expect(await outcome(`${plain.url}?dbname=absent`)).toMatch('"absent" does not exist');
});

const SETTINGS = `select concat_ws(' ', current_setting('TimeZone'), current_setting('jit'),
  current_setting('lock_timeout'), timestamptz '2031-03-04 10:30Z') as value`;

async function databaseInTokyo(): Promise<string> {
  const url = await createDatabase(plain.url);
  const alter = `alter database ${new URL(url).pathname.slice(1)} set`;
  await query(url, `${alter} timezone = 'Asia/Tokyo'; ${alter} datestyle = 'SQL, DMY'`);
  return url;
}

test("a session is in UTC, whatever the database and the URL's options say", async () => {
  const options = encodeURIComponent("-c lock_timeout=5s -c TimeZone=Europe/Paris");
  expect(await outcome(`${await databaseInTokyo()}?options=${options}`, SETTINGS)).toBe(
    "UTC off 5s 2031-03-04 10:30:00+00",
  );
});

describe("PgBouncer", NEEDS_PGBOUNCER, () => {
  test("in session mode carries the same settings", async () => {
    const pooler = await startPgBouncer(plain.url, "session");
    onTestFinished(pooler.stop);
    const url = `${pooler.through(await databaseInTokyo())}?lock_timeout=5s`;
    expect(await outcome(url, SETTINGS)).toBe("UTC off 5s 2031-03-04 10:30:00+00");
  });

  test("in transaction mode is refused before any lock is taken", async () => {
    const pooler = await startPgBouncer(plain.url, "transaction");
    onTestFinished(pooler.stop);
    await expect(withSession(pooler.through(plain.url), async () => {})).rejects.toThrow(
      "pooler in transaction or statement mode",
    );
  });
});
