import type { ParsedSkill } from "../parse-skill";
import type { TextRange } from "../types";
import { outlineOf } from "./outline";

/** In a sample or in a sentence, a tier is only being written about. */
const SETTING_LINE = /^[ \t]*minimum_inference_tier:[ \t]*["']?([1-5])(?!\d)/im;

/** Lines that set a tier among the instructions, as when the settings were closed too early. */
export function strandedTiers({
  source,
  body,
  bodyRange,
}: ParsedSkill): { tier: number; range: TextRange }[] {
  if (!SETTING_LINE.test(body)) return [];
  return outlineOf(source, bodyRange).prose.flatMap(({ text, from, to }) => {
    const digit = SETTING_LINE.exec(text)?.[1];
    return digit ? { tier: Number(digit), range: { from, to } } : [];
  });
}
