import { afterEach, expect, it, vi } from "vitest";
import { printCorner, textAt } from "@/lib/formats/document-text/scans/testing/print-page";
import { recogniseInBackground } from "./scan-in-background";
import * as workers from "./worker-process";

const picture = await printCorner(textAt(20, 120, ["The rent is due on the first day."]));
const bytes = await picture.png().toBuffer();

async function recognise(pages: number[], signal = new AbortController().signal) {
  const results = [];
  for await (const page of recogniseInBackground(bytes, pages, signal)) results.push(page);
  return results;
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it("recognises a page in another process", async () => {
  const text = expect.stringContaining("rent is due");
  expect(await recognise([1])).toEqual([{ page: 1, text, doubtful: false }]);
});

it("names a language whose file is missing", async () => {
  vi.stubEnv("DESKBOOK_SCAN_LANGUAGES", "deu, eng");
  await expect(recognise([1])).rejects.toThrow("deu.traineddata");
});

it("gives up on a page that passes a limit, but not on one that was interrupted", async () => {
  const { askWorker } = workers;
  vi.spyOn(workers, "askWorker").mockImplementation((name, request, following) =>
    askWorker(name, { ...request, limits: { ...request.limits, milliseconds: 1 } }, following),
  );
  expect(await recognise([1, 2])).toEqual([{ page: 1, text: "", doubtful: true }]);
  await expect(recognise([1], AbortSignal.abort())).rejects.toThrow("aborted");
});
