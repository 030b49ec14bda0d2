import { integerAt, isOn, type MaybeNode, valueAt } from "@/lib/formats/office/find";
import { BLACK, colourOf, highlightColour, isAlike, obscurity, shadingColour } from "./colours";
import type { Ground } from "./ground";
import type { Mark } from "./marks";
import { strongest } from "./styles";

/** In half-points. Typesetters nudge text by less without meaning anything. */
const LEAST_RAISE = 6;
/** In half-points. The smallest of small print is twice this. */
const LARGEST_UNSEEN_SIZE = 4;

/** The formatting that changes what text means. `sets` are a run's properties, strongest first. */
export function formattingMarks(sets: readonly MaybeNode[], ground: Ground, text: string): Mark[] {
  const marks: Mark[] = [];
  const sight = sightOf([...sets, ...ground.runDefaults], ground, text);
  if (sight === "hidden" || isOn(strongest(sets, "vanish"))) marks.push({ kind: "hidden" });
  if (sight === "redacted") return [...marks, { kind: "redacted" }];
  if (isOn(strongest(sets, "strike")) || isOn(strongest(sets, "dstrike"))) {
    marks.push({ kind: "struck through" });
  }
  // 10 with a raised 6 must not become 106. The "st" of 1st, or a ™, is harmless as it is.
  if (/[\d+−-]/.test(text)) {
    const alignment = valueAt(strongest(sets, "vertAlign"));
    const raise = integerAt(strongest(sets, "position")) ?? 0;
    if (alignment === "superscript" || raise >= LEAST_RAISE) marks.push({ kind: "raised" });
    else if (alignment === "subscript") marks.push({ kind: "lowered" });
  }
  return marks;
}

/** By the run's own properties alone. */
export function isBlackedOut(properties: MaybeNode): boolean {
  return sightOf([properties], { fill: undefined, runDefaults: [] }, "") === "redacted";
}

function sightOf(
  sets: readonly MaybeNode[],
  ground: Ground,
  text: string,
): "redacted" | "hidden" | undefined {
  const highlight = highlightColour(strongest(sets, "highlight"));
  const bar = highlight ?? shadingColour(strongest(sets, "shd"));
  const paper = bar ?? ground.fill;
  // Automatic text turns white in a dark cell or paragraph. A black bar on words means one thing.
  const staysBlack = highlight !== undefined || (bar !== undefined && isAlike(bar, BLACK));
  const ink = colourOf(valueAt(strongest(sets, "color"))) ?? (staysBlack ? BLACK : undefined);
  const unseen = ink && paper ? obscurity(ink, paper) : undefined;

  // Spaces only pad a layout, unless they carry a bar in place of words that were taken out.
  if (/^\s+$/.test(text)) return bar && unseen === "redacted" ? unseen : undefined;
  const size = integerAt(strongest(sets, "sz")) ?? Infinity;
  return unseen ?? (size <= LARGEST_UNSEEN_SIZE ? "hidden" : undefined);
}

export function fontOf(sets: readonly MaybeNode[]): string | undefined {
  const { ascii, hAnsi } = strongest(sets, "rFonts")?.attributes ?? {};
  return ascii ?? hAnsi;
}
