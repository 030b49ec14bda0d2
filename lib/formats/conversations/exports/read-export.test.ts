import { createHash } from "node:crypto";
import { expect, it, vi } from "vitest";
import { rawZip } from "@/lib/formats/skill-uploads/testing/raw-zip";
import { readExport, UnreadableConversation } from "..";
import { chatGptConversation, chatGptMessage, readAll } from "../testing/exports";

const one = (id: string) =>
  JSON.stringify(chatGptConversation(id, [chatGptMessage("user", "Café 😀")]));
const json = (...ids: string[]) => `[${ids.map(one).join()}]`;
const zipOf = (more = {}) =>
  rawZip([{ name: "conversations.json", content: json("a", "b"), ...more }]);

it.each([
  ["a list", json("a", "b")],
  ["a byte-order mark", `\ufeff\n${json("a", "b")}\r\n`],
  ["UTF-16", Buffer.from(`\ufeff${json("a", "b")}`, "utf16le")],
  ["one on each line", `${one("a")}\n${one("b")}\n`],
  ["a wrapper", `{"conversations":${json("a", "b")}}`],
  ["a zip", zipOf()],
  [
    "a zip in a zip",
    rawZip([{ name: "Activity/Conversations_x-chatgpt-0001.zip", content: zipOf() }]),
  ],
  [
    "a zip with several files",
    rawZip([
      { name: "export/conversations-001.json", content: json("b") },
      { name: "export/conversations-000.json", content: json("a") },
      { name: "export/shared_conversations.json", content: json("x") },
      { name: "__MACOSX/export/._conversations-000.json", content: "\0" },
    ]),
  ],
])("reads %s", async (_name, content) => {
  const messages = [{ role: "user", content: "Café 😀" }];
  expect(await readAll(content)).toMatchObject([
    { key: "a", messages },
    { key: "b", messages },
  ]);
});

it("gives distinct keys when ids are missing or repeated", async () => {
  const conversations = await readAll(json("a", "a", "", ""));
  expect(new Set(conversations.map(({ key }) => key)).size).toBe(4);
});

it.each([
  ["", /is empty/],
  ["<html>", /neither a zip nor JSON/],
  ["[]", /no conversations in/],
  ['{"email":"jane@example.test"}', /no conversations in/],
  ['[{"chat_messages":[]}]', /have no text/],
  ['[{"a" 1}]', /not valid JSON/],
  [json("a", "b").slice(0, -1), /cut short/],
  [zipOf().subarray(0, 100), /damaged/],
  [zipOf({ checksum: 1 }), /damaged/],
  [zipOf({ flags: 1 }), /password/],
  [rawZip([{ name: "word/document.xml" }]), /no conversations\.json/],
])("explains a file that it cannot read (%#)", async (content, cause) => {
  const error = await readAll(content).catch((error: unknown) => error);
  expect(error).toBeInstanceOf(UnreadableConversation);
  expect((error as Error).message).toMatch(cause);
});

it("gives the conversations that come before the damage", async () => {
  const reader = readExport(new Blob([json("a", "b").slice(0, -20)]));
  expect((await reader.next()).value).toMatchObject({ key: "a" });
  await expect(reader.next()).rejects.toThrow(/cut short/);
});

it("does not read a zip's images, and can be stopped", async () => {
  const image = createHash("shake256", { outputLength: 2_000_000 }).digest();
  const zip = rawZip([
    { name: "image.png", content: image },
    { name: "conversations.json", content: json("a", "b") },
  ]);
  const file = new Blob([new Uint8Array(zip)]);
  const slice = vi.spyOn(file, "slice");
  const reader = readExport(file);
  expect((await reader.next()).value).toMatchObject({ key: "a" });
  expect(await reader.return(undefined)).toMatchObject({ done: true });

  const read = slice.mock.results.reduce((sum, { value }) => sum + (value as Blob).size, 0);
  expect(file.size).toBeGreaterThan(image.length);
  expect(read).toBeLessThan(image.length / 10);
});

it("says which download to take from Claude's manifest", async () => {
  const data_files = ["memories", "conversations"].map((category) => ({
    category,
    filename: `${category}-000.zip`,
    export_url: `https://example.test/${category}`,
  }));
  await expect(readAll(JSON.stringify({ version: "1.0", data_files }))).rejects.toThrow(
    /list of downloads.*conversations-000\.zip/,
  );
});
