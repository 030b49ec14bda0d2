import sharp from "sharp";
import { assemble, stream } from "../../testing/build-pdf";

interface ScannedPage {
  jpeg: Buffer;
  dpi: number;
  /** More entries for the page's dictionary. */
  entries?: string;
  /** Drawing operators for what lies under the picture and over it. The font is /F1. */
  under?: string;
  over?: string;
  /** In points. Left out, the picture fills the page. */
  pageHeight?: number;
}

/** A PDF whose pages are grey JPEG pictures, as a scanner makes it. */
export async function scannedPdf(pages: readonly ScannedPage[]): Promise<Buffer> {
  const objects = ["<< /Type /Catalog /Pages 2 0 R >>", ""];
  const add = (object: string): string => `${objects.push(object)} 0 R`;
  const kids: string[] = [];
  for (const { jpeg, dpi, entries = "", under = "", over = "", pageHeight } of pages) {
    const { width, height } = await sharp(jpeg).metadata();
    const [across, down] = [(width * 72) / dpi, (height * 72) / dpi];
    const picture = add(
      stream(
        jpeg.toString("latin1"),
        `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /DCTDecode`,
      ),
    );
    const content = add(stream(`q ${under} Q q ${across} 0 0 ${down} 0 0 cm /Scan Do Q ${over}`));
    kids.push(
      add(
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${across} ${pageHeight ?? down}] /Resources << /Font << /F1 << /Subtype /Type1 /BaseFont /Helvetica >> >> /XObject << /Scan ${picture} >> >> /Contents ${content} ${entries} >>`,
      ),
    );
  }
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(" ")}] >>`;
  return Buffer.from(assemble(objects), "latin1");
}
