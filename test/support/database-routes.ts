import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { chmod, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { findFreePort } from "@/cli/launcher/free-port";
import { chooseAccount, handOver } from "@/cli/launcher/postgres/account";
import { needsOutsideCi } from "./needs";
import { startThrowawayPostgres } from "./postgres";

const PGBOUNCER = "/usr/sbin/pgbouncer";

export const NEEDS_PGBOUNCER = needsOutsideCi("PgBouncer", existsSync(PGBOUNCER));

/** Neither server runs as root, so their files must be within another account's reach. */
async function serverFolder() {
  const folder = await mkdtemp(path.join(tmpdir(), "deskbook-database-"));
  await chmod(folder, 0o755);
  return {
    file: (name: string) => path.join(folder, name),
    account: await chooseAccount(path.join(folder, "none")),
    remove: () => rm(folder, { recursive: true }),
  };
}

/** A real PgBouncer in front of the server, with its default settings but for the mode. */
export async function startPgBouncer(serverUrl: string, mode: "session" | "transaction") {
  const { file, account, remove } = await serverFolder();
  const [server, port] = [new URL(serverUrl), await findFreePort()];
  await writeFile(file("users"), `"${server.username}" "${decodeURIComponent(server.password)}"\n`);
  const settings = [
    "[databases]",
    `* = host=127.0.0.1 port=${server.port}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = scram-sha-256",
    `auth_file = ${file("users")}`,
    `pool_mode = ${mode}`,
  ];
  await writeFile(file("pgbouncer.ini"), `${settings.join("\n")}\n`);

  const child = spawn(PGBOUNCER, [file("pgbouncer.ini")], { ...account, cwd: "/" });
  const closed = once(child, "close");
  await new Promise((resolve, reject) => {
    let log = "";
    child.stderr.on("data", (text) => (log += text).includes("process up") && resolve(null));
    closed.then(() => reject(new Error(`PgBouncer ended:\n${log}`)), reject);
  });
  return {
    /** The same database, by way of the pooler. */
    through: (url: string) => Object.assign(new URL(url), { port }).href,
    async stop() {
      child.kill("SIGTERM");
      await closed;
      await remove();
    },
  };
}

/**
 * A PostgreSQL that admits TLS only, with a certificate for "localhost" from a private authority.
 * The role "by_certificate" signs in with a client certificate, and "by_plain" only without TLS.
 */
export async function startTlsPostgres() {
  const { file, account, remove } = await serverFolder();
  function certify(name: string, subject: string, ...more: string[]): void {
    const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"];
    const files = ["-keyout", file(`${name}.key`), "-out", file(`${name}.crt`)];
    execFileSync(
      "openssl",
      ["req", "-x509", ...key, ...files, "-subj", `/CN=${subject}`, ...more],
      {
        stdio: "pipe",
      },
    );
  }
  const signed = ["-CA", file("ca.crt"), "-CAkey", file("ca.key")];
  certify("ca", "Example Authority");
  certify("other-ca", "Another Authority");
  certify("server", "localhost", ...signed, "-addext", "subjectAltName=DNS:localhost");
  certify("client", "by_certificate", ...signed);
  await handOver(file("server.key"), account);
  const rules = [
    "hostssl all by_certificate 127.0.0.1/32 cert",
    "hostssl all by_plain 127.0.0.1/32 reject",
    "hostnossl all by_plain 127.0.0.1/32 scram-sha-256",
    "hostssl all all 127.0.0.1/32 scram-sha-256",
    // For setting the tests up.
    "hostnossl postgres all 127.0.0.1/32 scram-sha-256",
  ];
  await writeFile(file("pg_hba.conf"), `${rules.join("\n")}\n`);

  const server = await startThrowawayPostgres({
    ssl: "on",
    ssl_cert_file: file("server.crt"),
    ssl_key_file: file("server.key"),
    ssl_ca_file: file("ca.crt"),
    hba_file: file("pg_hba.conf"),
  });
  return { url: server.url, file, stop: () => server.stop().finally(remove) };
}
