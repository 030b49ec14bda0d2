import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { unzip } from "@/test/support/zip";
import { type ZipEntries, zipBytes, zipStream } from "./zip";

const bytesOf = async (body: BodyInit) => new Uint8Array(await new Response(body).arrayBuffer());

test("entries are asked for only as the client reads", async () => {
  let asked = 0;
  async function* entries(): ZipEntries {
    while (asked < 40) yield [`${asked++}.bin`, randomBytes(200_000)];
  }
  const body = zipStream(entries());
  await sleep(500);
  expect(asked).toBeLessThan(10);
  expect(Object.keys(await unzip(await bytesOf(body)))).toHaveLength(40);
});

test("downloads that have stalled hold up no other zip", async () => {
  const stalled = Array.from({ length: 20 }, () => zipStream([["a.md", "A"]]));
  await sleep(100);
  expect(await unzip(await zipBytes([["b.md", "B"]]))).toEqual({ "b.md": Buffer.from("B") });
  await Promise.all(stalled.map((stream) => stream.cancel()));
});

test("an empty file is kept", async () => {
  async function* entries(): ZipEntries {
    yield ["empty.md", ""];
  }
  expect(await unzip(await bytesOf(zipStream(entries())))).toEqual({
    "empty.md": Buffer.alloc(0),
  });
});

test("a failure breaks the download, rather than ending a zip that lacks files", async () => {
  async function* entries(): ZipEntries {
    yield ["a.md", "A"];
    throw new Error("The database went away.");
  }
  await expect(bytesOf(zipStream(entries()))).rejects.toThrow("went away");
});
