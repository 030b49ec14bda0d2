import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { nameFromPath } from "@/lib/core/documents/path-name";
import { Refusal } from "@/lib/core/errors";
import { documentsInZip } from "@/lib/formats/document-text/archive";
import type { NamedFile } from "@/lib/formats/document-text/types";
import type { Context, Outcome, TaskContext } from "@/lib/server/operation";
import { spendAllowance } from "@/lib/server/operation/rate-limits";
import { documentView, type DocumentView } from "./document";
import { refuseUnreadable } from "./extract-document";
import { type NewDocument, readNewDocument } from "./store-document";

// What a zip and an email's attachments have in common: one bad file does not stop the rest.

export const addedFile = z.object({
  name: z.string(),
  document: documentView.nullable(),
  error: z.string().nullable().describe("Why there is no document."),
});

export type AddedFile = z.output<typeof addedFile>;

export type Store = (ctx: Context, read: NewDocument) => Promise<Outcome<DocumentView>>;

export async function addFile(ctx: TaskContext, file: NamedFile, store: Store): Promise<AddedFile> {
  await waitForAllowance(ctx);
  const read = await readNewDocument(file).catch(Refusal.only);
  if (read instanceof Refusal) return notAdded(file.name, read);
  const document = await ctx.commit((db) => store({ ...ctx, db }, read));
  return { name: document.name, document, error: null };
}

export async function* addZip(
  ctx: TaskContext,
  zip: NamedFile,
  store: Store,
): AsyncGenerator<AddedFile> {
  const files = documentsInZip(zip.bytes, zip.name);
  for (;;) {
    const next = await files.next().catch(refuseUnreadable).catch(Refusal.only);
    if (next instanceof Refusal) return yield notAdded(zip.name, next);
    if (next.done) return;
    const file = next.value;
    yield "refused" in file
      ? { name: file.name, document: null, error: file.refused.message }
      : await addFile(ctx, { ...file, name: nameFromPath(file.name, zip.name) }, store);
  }
}

function notAdded(name: string, { problem }: Refusal): AddedFile {
  return { name, document: null, error: problem.detail };
}

/** Each file counts as an upload. Past the limit, the rest wait for the next minute. */
async function waitForAllowance({ actor }: Context): Promise<void> {
  for (;;) {
    const refused = await spendAllowance(actor, "imports").catch(Refusal.only);
    if (!refused) return;
    await sleep(1000 * (refused.problem.retry_after ?? 1));
  }
}
