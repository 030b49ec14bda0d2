import { importSkills } from "@/lib/features/workflows/exchange/import-skills";
import { IMPORT_LIMITS } from "@/lib/formats/skill-uploads";
import { signedIn } from "@/lib/server/operation";
import { jsonLines } from "@/lib/server/operation/rest/responses";
import { invoke, type RestRequest } from "@/lib/server/operation/rest/route";
import { spoolUploads } from "@/lib/server/operation/rest/spool-uploads";

/** The import route, for programs and for the browser: all at once, or a line for each skill. */
export async function answerImport({
  caller,
  raw,
  input,
}: Omit<RestRequest, "url">): Promise<Response> {
  // Before a byte of the upload is read.
  signedIn(caller);
  const { fields, files, remove } = await spoolUploads(raw, {
    maxBytes: IMPORT_LIMITS.sentBytes,
    code: "import_too_large",
  });
  const flags = new URL(raw.url).searchParams.has("dry_run") ? { dry_run: "" } : {};
  const { total, items } = await invoke(importSkills, {
    caller,
    input: { ...flags, ...input, ...fields, file: files },
  }).catch(async (error: unknown) => {
    await remove();
    throw error;
  });

  async function* thenRemove(): typeof items {
    try {
      yield* items;
    } finally {
      await remove();
    }
  }

  if (raw.headers.get("Accept")?.includes("application/x-ndjson")) {
    const response = jsonLines(thenRemove(), { caller });
    response.headers.set("X-Total-Count", String(total));
    return response;
  }
  const all = [];
  for await (const item of thenRemove()) all.push(item);
  return Response.json({ items: all });
}
