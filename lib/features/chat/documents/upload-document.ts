import { readFile } from "node:fs/promises";
import { defineTask } from "@/lib/server/operation";
import { documentView } from "./document";
import {
  placementIn,
  readNewDocument,
  storeDocument,
  storeDocumentOnce,
  uploadInput,
} from "./store-document";

export const uploadDocument = defineTask({
  summary: "Upload a document. A scan gives 202, and is read in the background",
  route: "POST /files",
  status: 201,
  limit: "imports",
  input: uploadInput,
  output: documentView,
  authorize: placementIn,
  async run(ctx, { file: [file], reuse, ...home }) {
    const read = await readNewDocument({ name: file.name, bytes: await readFile(file.diskPath) });
    const store = reuse ? storeDocumentOnce : storeDocument;
    return ctx.commit(async (db) =>
      store({ ...ctx, db }, read, await placementIn({ ...ctx, db }, home)),
    );
  },
});
