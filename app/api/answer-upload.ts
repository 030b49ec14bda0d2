import { uploadDocument } from "@/lib/features/chat/documents/upload-document";
import { MAX_DOCUMENT_BYTES } from "@/lib/formats/document-text/types";
import { type Caller, signedIn } from "@/lib/server/operation";
import { invoke } from "@/lib/server/operation/rest/route";
import { spoolUploads } from "@/lib/server/operation/rest/spool-uploads";

/** The route that takes a document, for programs and for the browser. */
export async function answerUpload(caller: Caller, request: Request): Promise<Response> {
  // Before a byte of the upload is read.
  signedIn(caller);
  const { fields, files, remove } = await spoolUploads(request, {
    maxBytes: MAX_DOCUMENT_BYTES,
    code: "document_too_large",
  });
  try {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    const input = { ...query, ...fields, file: files };
    return Response.json(await invoke(uploadDocument, { caller, input }), { status: 201 });
  } finally {
    await remove();
  }
}
