import sharp, { type Sharp } from "sharp";
import { regionsMarked } from "../pdf/annotations";
import { openPdf, type Pdf, type PdfPage } from "../pdf/open-pdf";
import { refusal } from "../refusals";
import type { Scan } from "./open-scan";

const POINTS_PER_INCH = 72;
/** Scanning apps often make a page one point for each pixel, which is some feet across. */
const MOST_PIXELS = 12e6;

interface Surface {
  canvas: HTMLCanvasElement & { data(): Buffer };
  context: CanvasRenderingContext2D;
}

/** What PDF.js has in Node, which its types leave out. */
interface CanvasFactory {
  create(width: number, height: number): Surface;
  destroy(surface: Surface): void;
}

export async function openPdfToDraw(bytes: Uint8Array, fileName: string, dpi = 300): Promise<Scan> {
  const pdf = await openPdf(bytes, fileName, "draw");
  let toRead: Pdf | undefined;
  return {
    pages: pdf.numPages,
    draw: (page) =>
      drawPage(pdf, page, dpi).catch(() => Promise.reject(refusal("damaged", fileName))),
    async survey(page, width) {
      toRead ??= await openPdf(bytes, fileName, "read");
      // Merely drawing a page has no need of the whole reader and its word list.
      const { surveyPage } = await import("./survey-page");
      return surveyPage({ pdf: toRead, decoded: pdf }, page, width);
    },
    async close() {
      await Promise.all([pdf.destroy(), toRead?.destroy()]);
    },
  };
}

async function drawPage(pdf: Pdf, number: number, dpi: number): Promise<Sharp> {
  const page = await pdf.getPage(number);
  const points = page.getViewport({ scale: 1 });
  const largest = Math.sqrt(MOST_PIXELS / (points.width * points.height));
  const scale = Math.min(dpi / POINTS_PER_INCH, largest);
  const viewport = page.getViewport({ scale });
  const [width, height] = [Math.round(viewport.width), Math.round(viewport.height)];

  const factory = pdf.canvasFactory as CanvasFactory;
  const surface = factory.create(width, height);
  alwaysSmooth(surface);
  try {
    await page.render({ canvas: surface.canvas, viewport }).promise;
    // PDF.js leaves out a picture that it cannot decode, and the page would pass for a blank one.
    if ([...page.objs].some(([, picture]) => picture === null)) throw new Error("Damaged picture");
    await blackOutRedactions(page, surface, viewport.transform);
    // A copy, since the canvas's own memory is about to be freed.
    const pixels = await sharp(surface.canvas.data(), { raw: { width, height, channels: 4 } })
      .removeAlpha()
      .raw()
      .toBuffer();
    return sharp(pixels, { raw: { width, height, channels: 3 } });
  } finally {
    factory.destroy(surface);
    await pdf.cleanup();
  }
}

/** PDF.js enlarges a 200 dpi scan into jagged blocks, in which an “o” is read as a “c”. */
function alwaysSmooth({ context }: Surface): void {
  context.imageSmoothingQuality = "high";
  Object.defineProperty(context, "imageSmoothingEnabled", {
    get: () => true,
    set: () => undefined,
  });
}

/** A viewer only outlines a redaction that was never applied, and its words must not be read. */
async function blackOutRedactions(
  page: PdfPage,
  { context }: Surface,
  [a, b, c, d, e, f]: readonly number[],
): Promise<void> {
  context.setTransform({ a, b, c, d, e, f });
  context.fillStyle = "black";
  for (const { minX, minY, maxX, maxY } of regionsMarked(await page.getAnnotations(), "Redact")) {
    context.fillRect(minX, minY, maxX - minX, maxY - minY);
  }
}
