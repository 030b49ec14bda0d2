import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineQuery, id } from "@/lib/server/operation";
import { DOCUMENT_FACTS, documentView, presentDocument } from "./document";

export const followDocuments = defineQuery({
  summary: "Get how several of your documents stand, leaving out any that is gone",
  input: z.object({ file_ids: z.array(id).max(5000) }),
  output: z.array(documentView),
  authorize: anyoneSignedIn,
  async run({ db, actor }, { file_ids }) {
    const where = { id: { in: file_ids }, userId: actor.id };
    return (await db.document.findMany({ where, select: DOCUMENT_FACTS })).map(presentDocument);
  },
});
