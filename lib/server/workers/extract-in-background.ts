import "server-only";
import { availableParallelism } from "node:os";
import { isEmail } from "@/lib/formats/document-text/email/is-email";
import { isWebPage } from "@/lib/formats/document-text/html/is-web-page";
import { readText } from "@/lib/formats/document-text/read-text";
import { refusal } from "@/lib/formats/document-text/refusals";
import {
  type DocumentText,
  MAX_DOCUMENT_BYTES,
  type RecognisedPage,
} from "@/lib/formats/document-text/types";
import { isCsv } from "@/lib/formats/document-text/workbook/is-csv";
import { fileKindOf } from "@/lib/formats/plain-text/file-kind";
import { isText } from "@/lib/formats/plain-text/utf8";
import { inTurn } from "../in-turn";
import { extractInProcess } from "./extract-in-process";
import type { WorkerLimits } from "./serve-one-job";

const LIMITS: WorkerLimits = { milliseconds: 120_000, memoryBytes: 2 ** 30 };

const SHORT_TEXT_BYTES = 256 * 1024;
/** At least two, so that one hard file does not hold up everyone else's. */
const AT_ONCE = availableParallelism() > 4 ? 4 : 2;

/**
 * `extractText` in a process of its own, so that no file can stall or crash the server. A file
 * that passes the limit on time or memory is refused as too large.
 */
export async function extractInBackground(
  bytes: Uint8Array,
  fileName: string,
  recognised?: RecognisedPage[],
): Promise<DocumentText> {
  if (bytes.length > MAX_DOCUMENT_BYTES) throw refusal("tooManyBytes", fileName);
  if (isShortText(bytes, fileName)) return readText(bytes, fileName);
  return inTurn("extractions", AT_ONCE, () =>
    extractInProcess({ bytes, fileName, recognised, limits: LIMITS }),
  );
}

/** Decoding it takes a few milliseconds, and starting a process a hundred times that. */
function isShortText(bytes: Uint8Array, fileName: string): boolean {
  if (bytes.length > SHORT_TEXT_BYTES || fileName.startsWith("~$")) return false;
  if (isCsv(fileName) || fileKindOf(bytes)) return false;
  if (isEmail(bytes, fileName) || isWebPage(bytes, fileName)) return false;
  return isText(bytes) && !Buffer.from(bytes).includes("%PDF-");
}
