import { readFile } from "node:fs/promises";
import { defineTask, linesOf } from "@/lib/server/operation";
import { addedFile, addZip } from "./add-many";
import { placementIn, storeDocument, storeDocumentOnce, uploadInput } from "./store-document";
import { plainName } from "./store-reading";

export const uploadZip = defineTask({
  summary: "Upload a zip of documents, and get a line for each file in it",
  route: "POST /files/zips",
  limit: "imports",
  input: uploadInput,
  output: linesOf(addedFile),
  authorize: placementIn,
  async run(ctx, { file: [file], reuse, ...home }) {
    const zip = { name: plainName(file.name), bytes: await readFile(file.diskPath) };
    const store = reuse ? storeDocumentOnce : storeDocument;
    return addZip(ctx, zip, async (tx, read) => store(tx, read, await placementIn(tx, home)));
  },
});
