import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeIfStale } from "./staleness";

async function project() {
  const folder = await mkdtemp(path.join(tmpdir(), "deskbook-staleness-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const source = path.join(folder, "source");
  const make = vi.fn(async () => {});

  async function buildFrom(content: string): Promise<void> {
    await writeFile(source, content);
    await makeIfStale(path.join(folder, "stamp"), [source], make);
  }
  return { make, buildFrom };
}

test("only a change of content makes the output stale", async () => {
  const { make, buildFrom } = await project();

  await buildFrom("one");
  await buildFrom("one");
  expect(make).toHaveBeenCalledTimes(1);

  await buildFrom("two");
  expect(make).toHaveBeenCalledTimes(2);
});

test("after a failure, even the earlier content is made again", async () => {
  const { make, buildFrom } = await project();
  await buildFrom("one");
  make.mockRejectedValueOnce(new Error("broken"));
  await expect(buildFrom("two")).rejects.toThrow("broken");

  await buildFrom("one");

  expect(make).toHaveBeenCalledTimes(3);
});
