import { expect, test } from "vitest";
import { readUpload } from "./read-upload";

test.each([
  [
    "UTF-8, kept as it is",
    Buffer.from("\uFEFF§ 2\r\n"),
    { content: "\uFEFF§ 2\r\n", encoding: "utf-8" },
  ],
  ["UTF-16 LE", Buffer.from("\uFEFF§ 2", "utf16le"), { content: "§ 2", encoding: "utf-8" }],
  [
    "UTF-16 BE",
    Buffer.from("\uFEFF§ 2", "utf16le").swap16(),
    { content: "§ 2", encoding: "utf-8" },
  ],
  [
    "Windows-1252",
    Buffer.from("§ 2", "latin1"),
    { content: "§ 2", encoding: "utf-8", guessed: "Windows-1252" },
  ],
  ["UTF-16 with no mark", Buffer.from("Rent", "utf16le"), { content: "Rent", encoding: "utf-8" }],
  [
    "Mac Roman",
    Buffer.from("Don\xd5t guess.", "latin1"),
    { content: "Don’t guess.", encoding: "utf-8", guessed: "Mac Roman" },
  ],
  ["not text", Buffer.from([0, 255]), { content: "AP8=", encoding: "base64" }],
])("a .txt that is %s", async (_kind, bytes, expected) => {
  expect(await readUpload("notes.txt", bytes)).toEqual(expected);
});

test("a file that is not named as text keeps its bytes", async () => {
  expect(await readUpload("seal.bin", Buffer.from([0xa7]))).toEqual({
    content: "pw==",
    encoding: "base64",
  });
});

test("text in mixed encodings is refused, not garbled", async () => {
  const bytes = Buffer.concat([Buffer.from("A café’s “terms”\nSee "), Buffer.of(0xa7)]);
  await expect(readUpload("notes.txt", bytes)).rejects.toThrow(/^Line 2 of it has characters/);
});
