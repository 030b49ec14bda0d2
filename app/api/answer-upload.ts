import { uploadDocument } from "@/lib/features/chat/documents/upload-document";
import { uploadZip } from "@/lib/features/chat/documents/upload-zip";
import { readForSkill } from "@/lib/features/workflows/exchange/read-for-skill";
import { suggestFromWord } from "@/lib/features/workflows/exchange/suggest-from-word";
import { importPlaybook } from "@/lib/features/workflows/playbooks/importing/import-playbook";
import { MAX_DOCUMENT_BYTES } from "@/lib/formats/document-text/types";
import { type Caller, type Operation, signedIn } from "@/lib/server/operation";
import { jsonLines } from "@/lib/server/operation/rest/responses";
import { invoke } from "@/lib/server/operation/rest/route";
import { spoolUploads } from "@/lib/server/operation/rest/spool-uploads";

// The routes that take documents, for programs and for the browser.

const MAX_ZIP_BYTES = 100 * 2 ** 20;

export async function answerUpload(caller: Caller, request: Request): Promise<Response> {
  const document = await withUpload(uploadDocument, caller, request, MAX_DOCUMENT_BYTES);
  return Response.json(document, { status: document.status === "completed" ? 201 : 202 });
}

export async function answerZip(caller: Caller, request: Request): Promise<Response> {
  return jsonLines(await withUpload(uploadZip, caller, request, MAX_ZIP_BYTES), { caller });
}

export async function answerPlaybook(caller: Caller, request: Request): Promise<Response> {
  return Response.json(await withUpload(importPlaybook, caller, request, MAX_DOCUMENT_BYTES));
}

export async function answerReading(caller: Caller, request: Request): Promise<Response> {
  return Response.json(await withUpload(readForSkill, caller, request, MAX_DOCUMENT_BYTES));
}

export async function answerReturnedWord(
  caller: Caller,
  request: Request,
  ref: unknown,
): Promise<Response> {
  const suggestion = await withUpload(suggestFromWord, caller, request, MAX_DOCUMENT_BYTES, {
    ref,
  });
  return Response.json(suggestion, { status: 201 });
}

async function withUpload<Result>(
  operation: Operation<never, Result>,
  caller: Caller,
  request: Request,
  maxBytes: number,
  inPath: object = {},
): Promise<Result> {
  // Before a byte of the upload is read.
  signedIn(caller);
  const limit = { maxBytes, code: "document_too_large" };
  const { fields, files, remove } = await spoolUploads(request, limit);
  try {
    const query = Object.fromEntries(new URL(request.url).searchParams);
    return await invoke(operation, {
      caller,
      input: { ...query, ...fields, ...inPath, file: files },
    });
  } finally {
    await remove();
  }
}
