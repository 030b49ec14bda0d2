import { applyEdits } from "@/lib/skill-file/text";
import { fold } from "./text";
import type { Finding, Span } from "./types";

/**
 * `parts` must be the texts in which it was found. Offsets move, so check the result afresh.
 * A passage is replaced whole, with any details inside it.
 */
export function replaceFinding(parts: string[], finding: Finding, replacement: string): string[] {
  return parts.map((text, index) => {
    const spans = finding.occurrences.filter(({ part }) => part === index);
    const whole = finding.kind === "passage" ? rejoin(text, spans, finding.text) : spans;
    return applyEdits(
      text,
      whole.map(({ from, to }) => ({ from, to, insert: replacement })),
    );
  });
}

/** Joins the stretches of each copy of a passage, which was cut around the details in it. */
function rejoin(text: string, stretches: Span[], passage: string): Span[] {
  const length = fold(passage).length;
  const copies: Span[] = [];
  let covered = length;
  for (const { from, to } of stretches) {
    const copy = copies.at(-1);
    if (copy && covered < length) {
      covered += fold(text.slice(copy.to, to)).length;
      copy.to = to;
    } else {
      covered = fold(text.slice(from, to)).length;
      copies.push({ from, to });
    }
  }
  return copies;
}
