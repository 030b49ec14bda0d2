import type { DocumentText, UnreadableCode } from "../document-text/types";

export interface ExtractionLimits {
  milliseconds: number;
  /** Of the whole process, since a PDF's streams are unpacked outside the JavaScript heap. */
  memoryBytes: number;
}

export interface ExtractionRequest {
  bytes: Uint8Array;
  fileName: string;
  limits: ExtractionLimits;
}

export type ExtractionReply =
  | { outcome: "read"; document: DocumentText }
  | { outcome: "refused"; code: UnreadableCode; message: string }
  | { outcome: "failed"; error: Error };
