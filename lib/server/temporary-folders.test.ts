import { spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, rm, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeTemporaryFolder, removeAbandonedFolders } from "./temporary-folders";

test("a start removes what ended processes left, and nothing else", async () => {
  const root = await mkdtemp(path.join(tmpdir(), "deskbook-test-"));
  vi.stubEnv("TMPDIR", root);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await rm(root, { recursive: true });
  });
  const own = path.basename(await makeTemporaryFolder("upload"));
  const madeBy = (pid: number) => own.replace(`-${process.pid}-`, `-${pid}-`);
  const ended = madeBy(spawnSync("true").pid);
  const reused = `${madeBy(process.ppid)}-old`;
  const kept = [madeBy(process.ppid), ended.replace(/-\w+-/, "-elsewhere-"), "another-program"];
  for (const name of [ended, reused, ...kept]) {
    await mkdir(path.join(root, name));
    await writeFile(path.join(root, name, "0"), "A fictional contract");
  }
  await utimes(path.join(root, reused), 0, 0);

  await removeAbandonedFolders();

  expect((await readdir(root)).sort()).toEqual(kept.sort());
});
