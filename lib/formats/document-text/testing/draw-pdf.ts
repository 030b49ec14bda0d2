import { extractText } from "..";
import { buildPdf, type RawPage, stream } from "./build-pdf";

const LAYERS = "/OCProperties << /OCGs [6 0 R] /D << /OFF [6 0 R] >> >>";
const RESOURCES = `/Resources <<
  /Font << /F1 5 0 R /Bold << /Subtype /Type1 /BaseFont /Courier-Bold >> >>
  /ExtGState << /Clear << /ca 0 >> /Faint << /ca 0.3 >> /Multiply << /BM /Multiply >> >>
  /Properties << /Off 6 0 R >>
  /XObject << /Scan 4 0 R /Patch 7 0 R /Signature 8 0 R /Form 9 0 R >> >>`;
const PICTURE =
  "/Subtype /Image /Width 2 /Height 2 /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /ASCIIHexDecode";

export interface Extras extends Omit<RawPage, "content"> {
  /** What /Form draws, 100 points lower than it says. */
  form?: string;
}

/** Ten-point Courier, in which every character is six points wide. */
export function words(x: number, y: number, text: string): string {
  return `BT /F1 10 Tf ${x} ${y} Td (${text}) Tj ET`;
}

/** The text of one page. It can use the graphics states, layer and pictures in `RESOURCES`. */
export async function readDrawing(content: string, extras: Extras = {}): Promise<string> {
  const { form = "", annotations, entries = "" } = extras;
  const bytes = buildPdf([{ content, annotations, entries: `${RESOURCES} ${entries}` }], LAYERS, [
    "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>",
    "<< /Type /OCG /Name (Notes) >>",
    stream("20202020>", PICTURE),
    stream("FFFFFFFF>", `${PICTURE} /Mask [255 255]`),
    stream(
      form,
      `/Subtype /Form /BBox [0 0 612 792] /Matrix [1 0 0 1 0 -100] /Group << /S /Transparency >> ${RESOURCES}`,
    ),
  ]);
  return (await extractText(bytes, "a.pdf")).text.replace("[Page 1]\n", "");
}
