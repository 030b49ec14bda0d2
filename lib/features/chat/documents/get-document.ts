import { z } from "zod";
import { defineQuery, id } from "@/lib/server/operation";
import { DOCUMENT_FACTS, documentView, presentDocument, requireOwnDocuments } from "./document";

export const getDocument = defineQuery({
  summary: "Get a document, with the text that a model sees of it",
  route: ["GET /files/{file_id}", "GET /files/{file_id}/text"],
  input: z.object({ file_id: id }),
  output: documentView.extend({ text: z.string() }),
  authorize: (ctx, { file_id }) => requireOwnDocuments(ctx, [file_id]),
  async run({ db }, { file_id }) {
    const { text, ...facts } = await db.document.findUniqueOrThrow({
      where: { id: file_id },
      select: { ...DOCUMENT_FACTS, text: true },
    });
    return { ...presentDocument(facts), text };
  },
});
