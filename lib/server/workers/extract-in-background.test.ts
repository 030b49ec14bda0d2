import { expect, it } from "vitest";
import { extractText, UnreadableDocument } from "@/lib/formats/document-text";
import { buildDocx, buildPdf } from "@/lib/formats/document-text/testing";
import { extractInBackground } from "./extract-in-background";
import { extractInProcess } from "./extract-in-process";

it("reads as extractText does, when more files come than can be read at once", async () => {
  const files = [
    await buildDocx(["Rent is €5."]),
    buildPdf(["One", "Two"]),
    Buffer.from("# Lease"),
  ];
  expect(await Promise.all(files.map((bytes) => extractInBackground(bytes, "a")))).toEqual(
    await Promise.all(files.map((bytes) => extractText(bytes, "a"))),
  );
});

it.each([
  ["email", "a.txt", "From: ann@example.test\nMIME-Version: 1.0\n\nRent"],
  ["csv", "a.csv", "Unit,Rent"],
  ["html", "a.htm", "<p>Rent</p>"],
])("does not take a short %s file for plain text", async (format, fileName, source) => {
  expect(await extractInBackground(Buffer.from(source), fileName)).toMatchObject({ format });
});

it("passes a refusal on", async () => {
  const error = await extractInBackground(new Uint8Array(), "a.txt").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UnreadableDocument);
  expect(error).toMatchObject({ code: "empty", message: expect.stringContaining("a.txt") });
});

it.each([
  ["time", { milliseconds: 1, memoryBytes: 2 ** 30 }],
  ["memory", { milliseconds: 60_000, memoryBytes: 48 * 2 ** 20 }],
])("stops at the limit on %s", async (_, limits) => {
  const bytes = buildPdf(Array.from({ length: 2000 }, () => "Rent"));
  await expect(extractInProcess({ bytes, fileName: "a.pdf", limits })).rejects.toMatchObject({
    code: "too_large",
  });
});
