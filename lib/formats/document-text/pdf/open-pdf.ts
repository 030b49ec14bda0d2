import { createRequire } from "node:module";
import path from "node:path";
// The other build needs a newer Node.js.
import {
  getDocument,
  type PDFDocumentProxy,
  type PDFPageProxy,
} from "pdfjs-dist/legacy/build/pdf.mjs";
import { refusal } from "../refusals";

export type Pdf = PDFDocumentProxy;
export type PdfPage = PDFPageProxy;
export type Layers = Awaited<ReturnType<Pdf["getOptionalContentConfig"]>>;

const PACKAGE = path.dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));

/**
 * A file that restricts copying or printing, but opens without a password, is read. Pictures are
 * decoded only if it is opened to be drawn. The caller destroys what it gets.
 */
export async function openPdf(
  bytes: Uint8Array,
  fileName: string,
  purpose: "read" | "draw",
): Promise<Pdf> {
  try {
    return await getDocument({
      // PDF.js takes over the memory that it is given, so it gets a copy.
      data: new Uint8Array(bytes),
      // Its warnings can quote the document.
      verbosity: 0,
      isEvalSupported: false,
      // Some programs draw their lines as pictures of one pixel.
      maxImageSize: purpose === "read" ? 1 : -1,
      cMapUrl: `${PACKAGE}/cmaps/`,
      standardFontDataUrl: `${PACKAGE}/standard_fonts/`,
      wasmUrl: `${PACKAGE}/wasm/`,
    }).promise;
  } catch (error) {
    const needsPassword = error instanceof Error && error.name === "PasswordException";
    if (needsPassword) throw refusal("password", fileName);
    const isEncrypted = error instanceof Error && /encryption/i.test(error.message);
    throw refusal(isEncrypted ? "rightsManaged" : "damaged", fileName);
  }
}
