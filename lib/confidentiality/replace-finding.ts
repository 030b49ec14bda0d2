import { applyEdits } from "@/lib/skill-file/text";
import type { Finding } from "./types";

/** `parts` must be the texts in which it was found. Offsets move, so check the result afresh. */
export function replaceFinding(parts: string[], finding: Finding, replacement: string): string[] {
  return parts.map((text, index) =>
    applyEdits(
      text,
      finding.occurrences
        .filter(({ part }) => part === index)
        .map(({ from, to }) => ({ from, to, insert: replacement })),
    ),
  );
}
