import { z } from "zod";
import { liveText } from "@/lib/core/citations/live-text";
import { conflict, invalid } from "@/lib/core/errors";
import { type Contract, locate, passageFor } from "@/lib/core/verdicts/clause";
import { type Position, positionsOf } from "@/lib/core/verdicts/positions";
import type { ReadableDocument } from "@/lib/features/chat/documents/readable";
import { citationsIn } from "@/lib/features/workflows/tables/verdict-cells";
import type { RedlineChange } from "@/lib/formats/redline/redline-docx";
import type { RuleCell } from "./review";

export const MAX_WORDING = 20_000;

export const position = z
  .int()
  .min(0)
  .describe("0 for the preferred position, 1 for the first fallback, and so on.");

export const change = z.object({
  position,
  find: z.string().describe("The contract’s words. Empty if a clause is added."),
  replace: z.string(),
  with_note: z.boolean().describe("The rule’s note for the other side goes with it, as a comment."),
});

export type Change = z.output<typeof change>;

export function changeIn({ change }: RuleCell): Change | null {
  return change as Change | null;
}

/** All of a review that the redline's writer is ever given. */
export function forTheOtherSide(cell: RuleCell): RedlineChange[] {
  const chosen = changeIn(cell);
  if (!chosen) return [];
  const { find, replace, with_note } = chosen;
  return [{ find, replace, note: with_note ? cell.rule.external_note : "" }];
}

export function requirePosition({ rule }: RuleCell, rank: number): Position {
  const found = positionsOf(rule).find((one) => one.rank === rank);
  if (!found) throw invalid("position", "This rule has no such position.");
  return found;
}

export function contractOf(document: ReadableDocument): Contract {
  return { text: liveText(document), reading: document.reading };
}

/** The words that a rule's wording takes the place of. Empty if the clause is to be added. */
export function passageIn(cell: RuleCell, document: ReadableDocument, wording?: string): string {
  const [citation] = citationsIn(cell);
  if (!citation) {
    if (cell.overruled === "missing" || cell.verdict === "missing") return "";
    const detail =
      "No clause is known for this rule. Select its words in the contract, or give the verdict Missing.";
    throw conflict("no_clause", detail);
  }
  const contract = contractOf(document);
  const quoted = locate(contract, citation);
  if (quoted) return passageFor(contract.text, quoted, wording);
  const detail =
    "The contract has been read again, and no longer has the quoted words. Check this rule again.";
  throw conflict("no_clause", detail);
}
