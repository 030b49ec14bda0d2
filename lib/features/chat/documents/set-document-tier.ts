import { z } from "zod";
import {
  loosening,
  requiredTierChange,
  settleTier,
} from "@/lib/features/library/protection/loosening";
import { auditAction, defineCommand, id } from "@/lib/server/operation";
import {
  DOCUMENT_FACTS,
  documentView,
  fileEvent,
  presentDocument,
  requireOwnDocuments,
} from "./document";

const FILE_UPDATED = auditAction("file.updated", "Changed a document’s tier");

/** A stricter tier reaches all that was made from it. A looser one applies to the document alone. */
export const setDocumentTier = defineCommand({
  summary: "Tighten or loosen a document’s tier",
  route: "PUT /files/{file_id}/tier",
  input: z.strictObject({ file_id: id, ...requiredTierChange }),
  output: documentView,
  async authorize(ctx, { file_id }) {
    await ctx.db.$executeRaw`SELECT FROM documents WHERE id = ${file_id}::uuid FOR NO KEY UPDATE`;
    return requireOwnDocuments(ctx, [file_id]);
  },
  async run({ db }, { file_id, ...asked }, [before]) {
    const from = before?.tierFloor ?? null;
    const to = settleTier(from, asked);
    const document = await db.document.update({
      where: { id: file_id },
      data: { tierFloor: to },
      select: DOCUMENT_FACTS,
    });
    const resource = { resourceType: "file", resourceId: file_id } as const;
    const changed = fileEvent(FILE_UPDATED, document, { minimum_inference_tier: to });
    const events = from === to ? [] : [changed, ...loosening(resource, { from, to })];
    return { result: presentDocument(document), events };
  },
});
