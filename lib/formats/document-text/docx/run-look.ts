import { integerAt, isOn, type MaybeNode, valueAt } from "@/lib/formats/office/find";
import type { Mark } from "./marks";
import { strongest } from "./styles";

/** In half-points. Typesetters nudge text by less without meaning anything. */
const LEAST_RAISE = 6;

/** The formatting that changes what text means. `sets` are a run's properties, strongest first. */
export function formattingMarks(sets: readonly MaybeNode[], text: string): Mark[] {
  const marks: Mark[] = [];
  if (isOn(strongest(sets, "vanish"))) marks.push({ kind: "hidden" });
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

export function fontOf(sets: readonly MaybeNode[]): string | undefined {
  const { ascii, hAnsi } = strongest(sets, "rFonts")?.attributes ?? {};
  return ascii ?? hAnsi;
}
