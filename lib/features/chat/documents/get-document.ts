import { z } from "zod";
import { defineQuery, id, plainText } from "@/lib/server/operation";
import { DOCUMENT_FACTS, documentView, presentDocument, requireOwnDocuments } from "./document";
import { readAgainIfStale } from "./read-again";
import { requireReadable } from "./readable";

export const getDocument = defineQuery({
  summary: "Get a document, with the text that a model sees of it",
  route: "GET /files/{file_id}",
  input: z.object({ file_id: id }),
  output: documentView.extend({ text: z.string().nullable().describe("Null until completed.") }),
  authorize: (ctx, { file_id }) => requireOwnDocuments(ctx, [file_id]),
  async run({ db }, { file_id }) {
    await readAgainIfStale(db, [file_id]);
    const { text, ...facts } = await db.document.findUniqueOrThrow({
      where: { id: file_id },
      select: { ...DOCUMENT_FACTS, text: true },
    });
    return { ...presentDocument(facts), text: facts.status === "completed" ? text : null };
  },
});

export const getDocumentText = defineQuery({
  summary: "Get the text that a model sees of a document, once it is completed",
  route: "GET /files/{file_id}/text",
  input: z.object({ file_id: id }),
  output: plainText,
  authorize: (ctx, { file_id }) => requireOwnDocuments(ctx, [file_id]),
  run: async ({ db }, { file_id }) => ({ text: (await requireReadable(db, file_id)).text }),
});
