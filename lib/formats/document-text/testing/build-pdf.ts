import iconv from "iconv-lite";

export interface RawPage {
  /** Drawing operators. The font is /F1, and /Scan is a picture. */
  content: string;
  /** The entries of each annotation's dictionary. */
  annotations?: string[];
  /** More entries for the page's dictionary, which may replace its /Resources. */
  entries?: string;
}

export const SCANNED_PAGE: RawPage = { content: "q 612 0 0 792 0 0 cm /Scan Do Q" };

/**
 * A PDF with one page for each string, or for each `SCANNED_PAGE`. Lines are not wrapped. The font
 * is object 3, and `moreObjects` are numbered from 5.
 */
export function buildPdf(
  pages: readonly (string | RawPage)[],
  catalogEntries = "",
  moreObjects: readonly string[] = [],
): Buffer {
  const objects = [
    `<< /Type /Catalog /Pages 2 0 R ${catalogEntries} >>`,
    "",
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    stream(
      "80>",
      "/Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /ASCIIHexDecode",
    ),
    ...moreObjects,
  ];
  const add = (object: string): string => `${objects.push(object)} 0 R`;
  const kids = pages.map((page) => {
    const {
      content,
      annotations = [],
      entries: pageEntries = "",
    } = typeof page === "string" ? textPage(page) : page;
    const annots = annotations.map((entries) =>
      add(`<< /Type /Annot /Rect [72 72 200 90] ${entries} >>`),
    );
    const resources = "<< /Font << /F1 3 0 R >> /XObject << /Scan 4 0 R >> >>";
    return add(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources ${resources} /Contents ${add(stream(content))} /Annots [${annots.join(" ")}] ${pageEntries} >>`,
    );
  });
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(" ")}] >>`;
  return iconv.encode(assemble(objects), "windows-1252");
}

export function textPage(text: string): RawPage {
  const lines = text.split("\n").map((line) => `(${line.replace(/[\\()]/g, "\\$&")}) Tj T*`);
  return { content: `BT /F1 10 Tf 14 TL 36 740 Td ${lines.join(" ")} ET` };
}

export function stream(data: string, entries = ""): string {
  return `<< ${entries} /Length ${data.length} >>\nstream\n${data}\nendstream`;
}

export function assemble(objects: readonly string[]): string {
  let file = "%PDF-1.7\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  return `${file}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
}
