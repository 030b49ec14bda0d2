import "server-only";
import type { DocumentText, UnreadableCode } from "@/lib/formats/document-text/types";

export interface Extraction {
  bytes: Uint8Array;
  fileName: string;
}

export type ExtractionReply =
  | { outcome: "read"; document: DocumentText }
  | { outcome: "refused"; code: UnreadableCode; message: string };
