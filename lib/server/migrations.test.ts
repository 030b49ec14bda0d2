import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { needs } from "@/test/support/needs";
import {
  createDatabase,
  query,
  startThrowawayPostgres,
  type ThrowawayPostgres,
  withDatabase,
} from "@/test/support/postgres";
import { buildFromSchema, structureOf } from "@/test/support/schema-engine";
import { migrate } from "./migrations";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const CREATE = { "1_create": "create table clauses (name text); create table parties ();" };
const INSERT = { "2_insert": "insert into clauses values ('indemnity');" };
const DELETE = { "3_delete": "delete from clauses;" };

let server: ThrowawayPostgres;
beforeAll(async () => {
  server = await startThrowawayPostgres();
});
afterAll(() => server.stop());

async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "deskbook-migrations-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

async function release(scripts: Record<string, string>): Promise<string> {
  const folder = await temporaryFolder();
  await writeFile(path.join(folder, "migration_lock.toml"), 'provider = "postgresql"');
  for (const [name, script] of Object.entries(scripts)) {
    await mkdir(path.join(folder, name));
    await writeFile(path.join(folder, name, "migration.sql"), script);
  }
  return folder;
}

async function migratedDatabase(): Promise<string> {
  const url = await createDatabase(server.url);
  await migrate(url, await release({ ...CREATE, ...INSERT }));
  return url;
}

async function expectUnchanged(url: string): Promise<void> {
  expect(await query(url, "select name from clauses")).toEqual([{ name: "indemnity" }]);
  expect(await query(url, "select from _prisma_migrations")).toHaveLength(2);
}

describe("migrate", () => {
  test("applies only what is pending, in order", async () => {
    const url = await createDatabase(server.url);
    const first = await release({ ...INSERT, ...CREATE });
    const second = await release({ ...CREATE, ...INSERT, ...DELETE });

    expect(await migrate(url, first)).toEqual(["1_create", "2_insert"]);
    expect(await migrate(url, first)).toEqual([]);
    expect(await migrate(url, second)).toEqual(["3_delete"]);
  });

  test("four at once apply each migration once", async () => {
    const url = await createDatabase(server.url);
    const folder = await release({ ...CREATE, ...INSERT });

    const applied = await Promise.all([1, 2, 3, 4].map(() => migrate(url, folder)));

    expect(applied.flat()).toEqual(["1_create", "2_insert"]);
    await expectUnchanged(url);
  });

  test("rolls back a migration that fails half way, and says why", async () => {
    const url = await migratedDatabase();
    const broken = { "3_broken": "delete from clauses; select 1 / 0;" };

    await expect(
      migrate(url, await release({ ...CREATE, ...INSERT, ...broken })),
    ).rejects.toMatchObject({
      message: expect.stringContaining("3_broken failed"),
      cause: { message: "division by zero" },
    });
    await expectUnchanged(url);
  });

  test("refuses a database from a later release", async () => {
    const url = await migratedDatabase();

    await expect(migrate(url, await release({ ...CREATE, ...DELETE }))).rejects.toThrow(
      "2_insert, which this release lacks",
    );
    await expectUnchanged(url);
  });

  test("refuses a migration that changed after it was applied", async () => {
    const url = await migratedDatabase();
    const folder = await release({ ...CREATE, "2_insert": "select 1;", ...DELETE });

    await expect(migrate(url, folder)).rejects.toThrow("2_insert has changed");
    await expectUnchanged(url);
  });

  test("refuses a migration that Prisma left unfinished", async () => {
    const url = await migratedDatabase();
    await query(url, "update _prisma_migrations set finished_at = null");
    const folder = await release({ ...CREATE, ...INSERT, ...DELETE });

    await expect(migrate(url, folder)).rejects.toThrow("never finished");
    await expectUnchanged(url);
  });

  test("refuses a database that is not UTF8", async () => {
    await query(server.url, "create database old encoding 'LATIN1' locale 'C' template template0");
    const url = withDatabase(server.url, "old");

    await expect(migrate(url, await release(CREATE))).rejects.toThrow("encoding is LATIN1");
    expect(await query(url, "select from pg_tables where schemaname = 'public'")).toEqual([]);
  });

  test.each(["?schema=public", "?schema=public&sslmode=disable", "?sslmode=disable&schema=public"])(
    "accepts a URL ending in %s",
    async (parameters) => {
      const url = await createDatabase(server.url);

      expect(await migrate(url + parameters, await release(CREATE))).toEqual(["1_create"]);
    },
  );
});

describe("Deskbook's migrations, as Prisma sees them", () => {
  let migrated: string;
  beforeAll(async () => {
    migrated = await createDatabase(server.url);
    await migrate(migrated);
  });

  test("build exactly what the schema describes", async () => {
    const described = await createDatabase(server.url);
    await buildFromSchema(described);

    const structure = await structureOf(migrated);
    expect(structure).toContain("users email text not null");
    expect(structure).toEqual(await structureOf(described));
  });

  // An install script downloads it, and may have been skipped or been offline.
  const engines = path.resolve("node_modules/@prisma/engines");
  const engine = readdirSync(engines).find((name) => name.startsWith("schema-engine-"));
  const withEngine = needs("Prisma's native schema engine", engine);

  test("leave a history that Prisma accepts as its own", withEngine, () => {
    const { status, stdout } = spawnSync("node_modules/.bin/prisma", ["migrate", "status"], {
      encoding: "utf8",
      env: {
        ...process.env,
        DATABASE_URL: migrated,
        CHECKPOINT_DISABLE: "1",
        // With a stand-in engine, Prisma would report success having compared nothing.
        PRISMA_SCHEMA_ENGINE_BINARY: path.join(engines, engine!),
      },
    });

    expect(stdout).toContain("up to date");
    expect(status).toBe(0);
  });
});
