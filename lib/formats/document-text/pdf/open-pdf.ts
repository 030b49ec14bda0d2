import { getDocumentProxy } from "unpdf";
import { refusal } from "../refusals";
import { addPolyfills } from "./polyfills";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
export type PdfPage = Awaited<ReturnType<Pdf["getPage"]>>;

/** A file that restricts copying or printing, but opens without a password, is read. */
export async function openPdf(bytes: Buffer, fileName: string): Promise<Pdf> {
  addPolyfills();
  try {
    // PDF.js takes over the memory that it is given, so it gets a copy.
    return await getDocumentProxy(new Uint8Array(bytes), {
      // Its warnings can quote the document.
      verbosity: 0,
      // No picture is ever decoded.
      maxImageSize: 0,
      disableFontFace: true,
    });
  } catch (error) {
    const needsPassword = error instanceof Error && error.name === "PasswordException";
    if (needsPassword) throw refusal("password", fileName);
    const isEncrypted = error instanceof Error && /encryption/i.test(error.message);
    throw refusal(isEncrypted ? "rightsManaged" : "damaged", fileName);
  }
}
