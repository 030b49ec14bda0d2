import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { storedSecret } from "./data-folder";
import { lockDataFolder } from "./folder-lock";
import { clusterLayout } from "./postgres/layout";
import { recordProcess } from "./process-identity";

let dataDir: string;
beforeEach(async () => {
  dataDir = await mkdtemp(path.join(tmpdir(), "deskbook-data-"));
});
afterEach(() => rm(dataDir, { recursive: true }));

describe("the secret", () => {
  test("is one and the same for processes that start together, and private", async () => {
    const secrets = await Promise.all([1, 2, 3, 4].map(() => storedSecret(dataDir)));

    expect(secrets[0]).toMatch(/^[0-9a-f]{64}$/);
    expect(new Set(secrets).size).toBe(1);
    expect(await readdir(dataDir)).toEqual(["secret"]);
    expect((await stat(path.join(dataDir, "secret"))).mode & 0o777).toBe(0o600);
  });

  test("is not made afresh for a database that already exists", async () => {
    await mkdir(clusterLayout(dataDir).cluster);

    await expect(storedSecret(dataDir)).rejects.toThrow("holds a database but not its secret");
  });
});

describe("the lock", () => {
  const rivalClaim = `launcher-${process.ppid}.lock`;

  test("is refused while another process holds it", async () => {
    await recordProcess(path.join(dataDir, rivalClaim), process.ppid);

    await expect(lockDataFolder(dataDir)).rejects.toThrow(`(process ${process.ppid})`);
    expect(await readdir(dataDir)).toEqual([rivalClaim]);
  });

  test("is granted when the holder's id has passed to another process", async () => {
    await writeFile(path.join(dataDir, rivalClaim), `${process.ppid}\nbefore the reboot\n`);

    const unlock = await lockDataFolder(dataDir);
    await unlock();

    expect(await readdir(dataDir)).toEqual([]);
  });
});
