import { readFile } from "node:fs/promises";
import { z } from "zod";
import { anyoneSignedIn } from "@/lib/access/account-policy";
import { defineTask } from "@/lib/operation/define";
import { SpooledFile } from "@/lib/operation/rest/spool-uploads";
import { sha256 } from "@/lib/platform/secrets";
import { DOCUMENT_FACTS, type DocumentView } from "./document";
import { extractDocument } from "./extract-document";

const ONE_FILE = "Send one file, in a part named file.";

/** Stores a file with the text that a model will see of it. An unreadable one is not kept. */
export const uploadDocument = defineTask({
  limit: "imports",
  input: z.object({ file: z.tuple([z.instanceof(SpooledFile)], ONE_FILE) }),
  authorize: anyoneSignedIn,
  async run({ actor, commit }, { file: [file] }): Promise<DocumentView> {
    const bytes = await readFile(file.diskPath);
    const name = plainName(file.name);
    const facts = { name, size: bytes.length, sha256: sha256(bytes) };
    const { locations, ...extracted } = await extractDocument(bytes, name);

    return commit(async (db) => {
      const document = await db.document.create({
        data: {
          ...facts,
          ...extracted,
          bytes,
          userId: actor.id,
          locations: locations.map(({ start, label }) => ({ start, label })),
        },
        select: DOCUMENT_FACTS,
      });
      // Not its name, which often names the client.
      const details = { format: document.format, size: document.size, sha256: document.sha256 };
      return {
        result: document,
        events: [
          { action: "file.uploaded", resourceType: "file", resourceId: document.id, details },
        ],
      };
    });
  },
});

/** Without its folders, and on one line, since the name goes into prompts. */
function plainName(uploaded: string): string {
  const base = uploaded.split(/[/\\]/).at(-1) ?? "";
  const line = base.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ").trim();
  return line.slice(-200).toWellFormed() || "Document";
}
