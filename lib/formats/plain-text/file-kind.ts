/** The kinds of file that are not plain text, as a message names them. */
export const FILE_KIND_NAMES = {
  zip: "a zip archive or an Office document",
  oldOffice: "an old or password-protected Office file (such as .doc or .xls)",
  pdf: "a PDF",
  wordPerfect: "a WordPerfect document",
  image: "an image",
  media: "a photo or a recording",
  archive: "an archive other than a zip",
  program: "a program",
  rtf: "rich text (RTF)",
  html: "a web page",
  word: "a Word document",
  powerPoint: "a PowerPoint presentation",
  excelBinary: "an Excel binary workbook",
  openDocument: "an OpenDocument file",
  iWork: "a Pages or Numbers file",
  winmail: "Outlook’s own packing of an email (winmail.dat)",
  binary: "a binary file",
} as const;

export type FileKind = keyof typeof FILE_KIND_NAMES;

// The file-type library goes by fewer bytes, and takes a text that opens "GIFT" or "BMW" for an image.
/* eslint-disable no-control-regex -- Signatures are bytes, matched as Latin-1. */
const SIGNATURES: [RegExp, FileKind][] = [
  [/^PK(?:\x03\x04|\x05\x06|\x07\x08)/, "zip"],
  [/^\xd0\xcf\x11\xe0/, "oldOffice"],
  [/^\s*%PDF-\d/, "pdf"],
  [/^\x78\x9f\x3e\x22/, "winmail"],
  [/^\xffWPC/, "wordPerfect"],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0{4})/s, "image"],
  [/^\0.{3}ftyp/s, "media"],
  [/^(?:\x1f\x8b|7z\xbc\xaf|Rar!\x1a|.{257}ustar(?:\0| {2}\0))/s, "archive"],
  [/^(?:\x7fELF|MZ.\0)/s, "program"],
  [/^(?:\xef\xbb\xbf)?\s*\{\\rtf/, "rtf"],
  [/^(?:\xef\xbb\xbf)?\s*(?:<!doctype html|<html[\s>])/i, "html"],
];
/* eslint-enable no-control-regex */

/** Documents that are zips inside, each known by a file that it holds. */
const ZIPPED_DOCUMENTS: [path: string, FileKind][] = [
  ["word/document.xml", "word"],
  ["ppt/presentation.xml", "powerPoint"],
  ["xl/workbook.bin", "excelBinary"],
  ["META-INF/manifest.xml", "openDocument"],
  ["Index/Document.iwa", "iWork"],
];

const SIGNATURE_BYTES = 512;

/** What a file is by its first bytes, unless it looks like plain text. */
export function fileKindOf(bytes: Uint8Array): FileKind | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES));
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}

/** What a zip is by the paths in it, unless it looks like a plain archive. */
export function zippedKindOf(paths: readonly string[]): FileKind | undefined {
  return ZIPPED_DOCUMENTS.find(([part]) => paths.includes(part))?.[1];
}
