import { fileKindOf } from "@/lib/formats/plain-text/file-kind";
import { isEmail } from "./email/is-email";
import { isWebPage } from "./html/is-web-page";
import { storable } from "./passage";
import { readText } from "./read-text";
import { refusal } from "./refusals";
import { type DocumentText, MAX_DOCUMENT_BYTES, type RecognisedPage } from "./types";
import { isCsv } from "./workbook/is-csv";

/** Mail gateways and web servers put things before a PDF's header, and viewers allow for it. */
const LATE_PDF_HEADER = /%PDF-\d\.\d\s+(?:%[^\r\n]*\s+)*\d+ \d+ obj/;
const PDF_HEADER_BYTES = 1024;
const LOCK_FILE_BYTES = 162;

/**
 * The text of a document of any format, told apart by its content. Throws
 * `UnreadableDocument`. A hard file keeps the thread busy, so a server calls `extractInBackground`.
 * The text of any `scannedPages` is missing until it is passed back as `recognised`.
 */
export async function extractText(
  bytes: Uint8Array,
  fileName: string,
  recognised: readonly RecognisedPage[] = [],
): Promise<DocumentText> {
  if (bytes.length > MAX_DOCUMENT_BYTES) throw refusal("tooManyBytes", fileName);
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const document = await readByContent(buffer, fileName, recognised);
  if (document.text.length > MAX_DOCUMENT_BYTES) throw refusal("tooMuchText", fileName);
  return { ...document, notices: document.notices.map(storable) };
}

async function readByContent(
  bytes: Buffer,
  fileName: string,
  recognised: readonly RecognisedPage[],
): Promise<DocumentText> {
  const kind = fileKindOf(bytes);
  if (kind === "zip") return (await import("./read-zipped")).readZipped(bytes, fileName);
  if (kind === "oldOffice") return (await import("./read-compound")).readCompound(bytes, fileName);
  if (kind === "rtf") return (await import("./rtf/read-rtf")).readRtf(bytes, fileName);
  if (kind === "image") {
    return (await import("./scans/read-picture")).readPicture(bytes, fileName, recognised);
  }
  if (!kind && isEmail(bytes, fileName)) {
    return (await import("./email/read-eml")).readEml(bytes, fileName);
  }
  if (kind === "pdf" || LATE_PDF_HEADER.test(bytes.toString("latin1", 0, PDF_HEADER_BYTES))) {
    return (await import("./pdf/read-pdf")).readPdf(bytes, fileName, recognised);
  }
  if (kind === "html" || (!kind && isWebPage(bytes, fileName))) {
    return (await import("./html/read-html")).readHtml(bytes, fileName);
  }
  if (fileName.startsWith("~$") && bytes.length <= LOCK_FILE_BYTES) {
    throw refusal("wordLockFile", fileName);
  }
  const plain = readText(bytes, fileName);
  return isCsv(fileName) ? (await import("./workbook/read-csv")).readCsv(plain, fileName) : plain;
}
