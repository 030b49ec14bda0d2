import { blocksOf } from "@/lib/core/drawn-redline/blocks";
import { redlineByLine, type RedlineLine } from "@/lib/core/merge";
import type { TextChange } from "@/lib/core/skill-file";
import type { Passage } from "./passage";

/** A passage may give a line of a redline's source, and quote its marks. This says it as it is drawn. */
export function withoutLine(change: TextChange, isDrawn: boolean): (passage: Passage) => Passage {
  let lines: RedlineLine[] | undefined;
  return ({ line, ...passage }) => {
    if (line === undefined) return passage;
    lines ??= redlineByLine(change.before, change.after);
    const above = lines
      .slice(0, line)
      .flatMap(({ runs }) => runs.filter(({ kind }) => kind !== "removed"));
    const offset = above.reduce((sum, { text }) => sum + text.length, 0);
    if (!isDrawn) return { ...passage, offset };
    const words = blocksOf(passage.quote).blocks.map((block) => block.words.text);
    return { ...passage, offset, quote: words.join(" ") || passage.quote };
  };
}
