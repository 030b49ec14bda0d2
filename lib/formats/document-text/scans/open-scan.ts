import type { Sharp } from "sharp";
import { fileKindOf } from "@/lib/formats/plain-text/file-kind";
import { openPicture } from "./open-picture";
import type { Survey } from "./survey-page";

/** A PDF or a picture, as pages of pixels. */
export interface Scan {
  pages: number;
  /** Counted from 1. Opaque, with square pixels, and turned as the file says. */
  draw(page: number): Promise<Sharp>;
  /** Only a PDF has this. `width` is that of the page as it was drawn. */
  survey?(page: number, width: number): Promise<Survey>;
  close(): Promise<void>;
}

/** The file's own name was in any refusal when it was first read. */
const NAME = "scan";

export async function openScan(bytes: Uint8Array): Promise<Scan> {
  if (fileKindOf(bytes) === "image") return openPicture(bytes, NAME);
  return (await import("./draw-pdf")).openPdfToDraw(bytes, NAME);
}
