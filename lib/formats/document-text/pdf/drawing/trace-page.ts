import { OPS } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { Annotation } from "../annotations";
import type { Layers, PdfPage } from "../open-pdf";
import type { Drawing, Pixels } from "./drawing";
import { IDENTITY, type Matrix } from "./geometry";
import { type Handlers, SETTERS } from "./state";
import { type PathUse, type Role, Tracer } from "./tracer";
import type { Glyph } from "./typesetter";

interface Group {
  matrix: Matrix | null;
  bbox: Float32Array | null;
  smask: object | null;
}

const FILLS_AND_STROKES = [
  OPS.fillStroke,
  OPS.closeFillStroke,
  OPS.eoFillStroke,
  OPS.closeEOFillStroke,
];
const FILLS = [OPS.fill, OPS.eoFill, ...FILLS_AND_STROKES];
const STROKES = [OPS.stroke, OPS.closeStroke, ...FILLS_AND_STROKES];
const EVEN_ODD = [OPS.eoFill, OPS.eoFillStroke, OPS.closeEOFillStroke];
const SQUARE_PATH = [0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 4];

/** Any other annotation, such as a note's icon, hides nothing. */
const ROLES: Partial<Record<string, Role>> = {
  Widget: "field",
  Stamp: "page",
  Watermark: "page",
  Highlight: "highlight",
  FreeText: "comment",
  Square: "shapes",
  Circle: "shapes",
  Polygon: "shapes",
  PolyLine: "shapes",
  Line: "shapes",
  Ink: "shapes",
};

const PAINTERS: Handlers<Tracer> = {
  [OPS.save]: (tracer) => tracer.save(),
  [OPS.restore]: (tracer) => tracer.restore(),
  [OPS.transform]: (tracer, matrix: Matrix) => tracer.transform(matrix),
  [OPS.showText]: (tracer, [glyphs]: [Glyph[]]) => tracer.showText(glyphs),
  [OPS.endText]: (tracer) => tracer.endText(),
  [OPS.clip]: (tracer) => (tracer.nextClip = { isEvenOdd: false }),
  [OPS.eoClip]: (tracer) => (tracer.nextClip = { isEvenOdd: true }),
  [OPS.constructPath]: (tracer, [operator, [steps]]: [number, [Float32Array | null]]) => {
    tracer.drawPath(steps ?? [], useOf(operator));
    tracer.nextClip = undefined;
  },
  [OPS.shadingFill]: (tracer) => tracer.drawGradient(),
  [OPS.paintSolidColorImageMask]: (tracer) => tracer.drawPath(SQUARE_PATH, useOf(OPS.fill)),
  [OPS.paintImageXObject]: (tracer, [name]: [string]) => tracer.drawPicture(name),
  [OPS.paintInlineImageXObject]: (tracer, [pixels]: [Pixels]) => tracer.drawPicture(pixels),
  [OPS.paintImageMaskXObject]: (tracer, [mask]: [{ data: string }]) =>
    tracer.drawPicture(mask.data),
  [OPS.paintFormXObjectBegin]: (tracer, [matrix, box]: [Matrix | null, Float32Array | null]) => {
    tracer.save();
    tracer.transform(matrix ?? IDENTITY);
    if (box) tracer.clipTo(box);
  },
  [OPS.paintFormXObjectEnd]: (tracer) => tracer.restore(),
  [OPS.beginGroup]: (tracer, [{ matrix, bbox, smask }]: [Group]) => {
    tracer.beginGroup(Boolean(smask));
    if (bbox) tracer.clipTo(bbox, matrix ?? IDENTITY);
  },
  [OPS.endGroup]: (tracer) => tracer.restore(),
  [OPS.endAnnotation]: (tracer) => tracer.restore(),
  [OPS.beginMarkedContent]: (tracer) => tracer.beginLayer(true),
  [OPS.endMarkedContent]: (tracer) => tracer.endLayer(),
};

/** Everything that a viewer would draw for a page and its annotations. */
export async function tracePage(
  page: PdfPage,
  annotations: readonly Annotation[],
  layers: Layers,
): Promise<Drawing> {
  const subtypes = new Map(annotations.map(({ id, subtype }) => [id, subtype]));
  const painters: Handlers<Tracer> = {
    ...PAINTERS,
    [OPS.beginMarkedContentProps]: (tracer, [tag, layer]: [string, unknown]) =>
      tracer.beginLayer(tag !== "OC" || Boolean(layers.isVisible(layer))),
    [OPS.beginAnnotation]: (tracer, [id, box, fit, matrix]: [string, number[], Matrix, Matrix]) => {
      tracer.beginAnnotation(ROLES[subtypes.get(id) ?? ""] ?? "nothing");
      tracer.clipTo(box);
      tracer.transform(fit);
      tracer.transform(matrix);
    },
  };

  const { fnArray, argsArray } = await page.getOperatorList();
  const tracer = new Tracer(page);
  fnArray.forEach((operator, at) => {
    const args = argsArray[at] as never;
    tracer.order = at;
    SETTERS[operator]?.(tracer.state, args);
    painters[operator]?.(tracer, args);
  });
  tracer.noteUndecodedPicture();
  return tracer.drawing;
}

function useOf(operator: number): PathUse {
  return {
    fills: FILLS.includes(operator),
    strokes: STROKES.includes(operator),
    isEvenOdd: EVEN_ODD.includes(operator),
  };
}
