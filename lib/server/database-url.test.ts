import { afterEach, expect, test, vi } from "vitest";
import { parseDatabaseUrl } from "./database-url";

const BASE = "postgresql://ann:fictional@db.example.test/deskbook";

afterEach(() => vi.unstubAllEnvs());

test.each([
  [BASE, { host: "db.example.test", user: "ann", password: "fictional", database: "deskbook" }],
  ["postgres://a%40b:p%2F+@:%@h:6432/my%20db", { user: "a@b", password: "p/+@:%", port: 6432 }],
  ["postgres://[::1]:5433/d", { host: "::1", port: 5433, user: undefined }],
  ["postgres://ann@/d?host=/run/postgresql", { host: "/run/postgresql", user: "ann" }],
  ["postgres://%2Frun%2Fpostgresql/d", { host: "/run/postgresql", database: "d" }],
  ["postgres://h/d?user=bo&port=1&dbname=e", { user: "bo", port: 1, database: "e" }],
])("reads the server in %s", (url, server) => {
  expect(parseDatabaseUrl(url).server).toMatchObject(server);
});

test("reads Prisma's parameters", () => {
  const query =
    "schema=public&pgbouncer=true&connection_limit=3&pool_timeout=7&connect_timeout=2" +
    "&socket_timeout=9&statement_cache_size=0&uselibpqcompat=true";
  const address = parseDatabaseUrl(`${BASE}?${query}`);
  expect(address).toMatchObject({
    pool: { size: 3, waitSeconds: 7 },
    connectSeconds: 2,
    session: { statement_timeout: "9s" },
  });
  expect(address.startup).toEqual({ application_name: "deskbook" });
});

test("takes PGSSLMODE when the URL says nothing, and uses no TLS on a Unix socket", () => {
  vi.stubEnv("PGSSLMODE", "verify-full");
  expect(parseDatabaseUrl(BASE).tlsChoices).toMatchObject([{ rejectUnauthorized: true }]);
  expect(parseDatabaseUrl(`${BASE}?sslmode=disable`).tlsChoices).toEqual([false]);
  expect(parseDatabaseUrl(`${BASE}?host=/run/postgresql`).tlsChoices).toEqual([false]);
});

test.each([
  [`${BASE}?sslmod=require`, "does not know the parameter sslmod"],
  [`${BASE}?sslmode=required`, "sslmode must be one of disable,"],
  [`${BASE}?schema=legal`, "schema must be public"],
  [`${BASE}?connection_limit=0`, "connection_limit must be at least 1"],
  [`${BASE}?pool_timeout=soon`, "pool_timeout must be a whole number"],
  [`${BASE}?sslrootcert=/no/such/file`, "The file that sslrootcert names cannot be read"],
  [`${BASE}?sslmode=verify-full&sslaccept=accept_invalid_certs`, "contradicts"],
  ["postgresql://ann:fictional@one,two/d", "host must name one server"],
  ["postgresql://ann:fictional@one:1,two:2/d", "with one host"],
  ["postgresql://ann:fictional#1@h/d", "# as %23"],
  ["postgresql://ann:1/fictional@h/d", "/ as %2F"],
  ["mysql://ann:fictional@h/d", "must look like postgresql://"],
])("refuses %s, without quoting the password", (url, cause) => {
  expect(() => parseDatabaseUrl(url)).toThrow(cause);
  expect(() => parseDatabaseUrl(url)).not.toThrow("fictional");
});
