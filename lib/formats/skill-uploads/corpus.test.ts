import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { CORPUS_FOLDER, corpusSkills, NEEDS_CORPUS } from "@/test/corpus";
import { zipOf } from "@/test/support/zip";
import { importFiles } from "./testing/import-files";

describe("a zip of the whole corpus", NEEDS_CORPUS, () => {
  it("gives every skill with every file, and byte for byte unless repaired", async () => {
    const root = path.join(CORPUS_FOLDER!, "skills");
    const entries = readdirSync(root, { recursive: true, encoding: "utf8" })
      .filter((entry) => statSync(path.join(root, entry)).isFile())
      .map((entry) => [`skills/${entry}`, readFileSync(path.join(root, entry))]);

    const outcomes = await importFiles({ "corpus.zip": await zipOf(Object.fromEntries(entries)) });

    expect(outcomes).toHaveLength(222);
    expect(outcomes.filter(({ failure }) => failure)).toEqual([]);
    for (const { id, folder, source, files } of corpusSkills()) {
      const read = outcomes.find((outcome) => outcome.path === `skills/${id}`)!;
      expect(read.source === source, id).toBe(read.repairs!.length === 0);
      expect(
        read.files!.map((file) => file.path),
        id,
      ).toEqual(files.map((file) => file.path));
      for (const file of read.files!) {
        const original = readFileSync(path.join(folder, file.path));
        expect(original.equals(file.bytes), `${id}/${file.path}`).toBe(true);
      }
    }
  });
});
