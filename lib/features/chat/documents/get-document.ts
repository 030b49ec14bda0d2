import { z } from "zod";
import { defineQuery } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { DOCUMENT_FACTS, presentDocument, requireOwnDocuments } from "./document";

/** A document's facts, and the text that a model sees of it. */
export const getDocument = defineQuery({
  route: ["GET /files/{file_id}", "GET /files/{file_id}/text"],
  input: z.object({ file_id: id }),
  authorize: (ctx, { file_id }) => requireOwnDocuments(ctx, [file_id]),
  async run({ db }, { file_id }) {
    const { text, ...facts } = await db.document.findUniqueOrThrow({
      where: { id: file_id },
      select: { ...DOCUMENT_FACTS, text: true },
    });
    return { ...presentDocument(facts), text };
  },
});
