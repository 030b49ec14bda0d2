// This file imports nothing, so that browser code can use it.

export const MAX_DOCUMENT_BYTES = 50 * 2 ** 20;

export type DocumentFormat =
  | "docx"
  | "doc"
  | "rtf"
  | "odt"
  | "html"
  | "pdf"
  | "picture"
  | "email"
  | "workbook"
  | "csv"
  | "text";

export interface DocumentLocation {
  /** An offset into the text, in UTF-16 code units. */
  start: number;
  /** Such as "page 3", "section 8.2(b)" or "footnote 2". */
  label: string;
}

export interface DocumentText {
  format: DocumentFormat;
  /** Never holds NUL or a lone surrogate. */
  text: string;
  /** In ascending order. Each lasts until the next begins. */
  locations: DocumentLocation[];
  /** Only a PDF or a picture has fixed pages. */
  pages: number | null;
  /** Plain sentences for the attorney about what is marked, guessed or missing. */
  notices: string[];
  /** The pages, counted from 1, whose words are a picture, and so need text recognition. */
  scannedPages?: number[];
  /** The files that came with an email. */
  attachments?: NamedFile[];
}

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** What text recognition made of one scanned page. */
export interface RecognisedPage {
  page: number;
  text: string;
  /** Whether words may well be wrong or missing. */
  doubtful: boolean;
}

export type UnreadableCode =
  "scanned" | "encrypted" | "corrupt" | "old_format" | "unsupported" | "empty" | "too_large";

/** A file that gives no text. The message names the cause and says what to do. */
export class UnreadableDocument extends Error {
  override readonly name = "UnreadableDocument";

  constructor(
    readonly code: UnreadableCode,
    message: string,
  ) {
    super(message);
  }
}
