import { QuotableText, type Span } from "@/lib/core/citations/find-quote";
import { type ProposedChange, withoutMarks } from "@/lib/core/output-formats/changes";
import { touch } from "@/lib/core/output-formats/join-rounds";
import { fitEdits, type Placement, type Structure } from "./fit-edits";
import { type Edit, pastNotes, wordEdits } from "./word-edits";

export type Wording = Pick<ProposedChange, "find" | "replace">;

/** Word numbers clauses itself, so a number that the model was shown is not in the text. */
const CLAUSE_NUMBER = /^\s*(?:\(?(?:\d+(?:\.\d+)*|[a-z]{1,4})[.)]|\d+(?:\.\d+)+|[•-])\s+/i;

/** Where each change goes, as the fewest words. One that is in doubt gets a reason, never a guess. */
export function placeChanges(body: Structure, changes: Wording[]): Placement[] {
  const quotable = new QuotableText(body.text);
  const taken: Span[] = [];

  return changes.map((change): Placement => {
    const { find, replace } = asInText(quotable, change);
    const [span, another] = quotable.findAll(find);
    if (!span) return { problem: "These words were not found in the body of the document." };
    if (another) return { problem: "These words occur more than once in the document." };

    const kept = body.controls.filter(({ from, to }) => from < span.to && span.from < to);
    const edits =
      replace.trim() === ""
        ? [removal(body.text, span)]
        : wordEdits(body.text, span, withinEdges(find, replace), kept);
    if (edits.length === 0) return { problem: "This would change nothing." };

    const placement = fitEdits(body, edits);
    if ("problem" in placement) return placement;
    if (touch(placement.edits, taken)) return { problem: "This overlaps another change." };
    taken.push(...placement.edits);
    return placement;
  });
}

function asInText(quotable: QuotableText, change: Wording): Wording {
  const [find, replace] = [withoutMarks(change.find), withoutMarks(change.replace)];
  const number = CLAUSE_NUMBER.exec(find)?.[0];
  if (!number || quotable.find(find)) return { find, replace };
  return {
    find: find.slice(number.length),
    replace: replace.startsWith(number) ? replace.slice(number.length) : replace,
  };
}

/** The match leaves out spaces and hyphens at its ends, so the replacement must too. */
function withinEdges(find: string, replace: string): string {
  const [lead = "", trail = ""] = [/^[\s-]*/.exec(find)?.[0], /[\s-]*$/.exec(find)?.[0]];
  const rest = replace.startsWith(lead) ? replace.slice(lead.length) : replace;
  return (trail && rest.endsWith(trail) ? rest.slice(0, -trail.length) : rest).trim();
}

/** It leaves behind neither an empty numbered paragraph nor two spaces. */
function removal(text: string, span: Span): Edit {
  const [from, to] = [span.from, pastNotes(text, span.to)];
  const opensParagraph = from === 0 || /[\n\u2029]/.test(text.charAt(from - 1));
  const rest = (opensParagraph ? /^ *\n?/ : /^/).exec(text.slice(to, to + 20))?.[0] ?? "";
  const spaceIsSpare = text[from - 1] === " " && /[\s.,;:)]/.test(text.charAt(to));
  return { from: spaceIsSpare ? from - 1 : from, to: to + rest.length, insert: "" };
}
