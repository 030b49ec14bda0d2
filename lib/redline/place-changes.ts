import { diffArrays } from "diff";
import { QuotableText, type Span } from "../citations/find-quote";
import { asItNowReads } from "../citations/readings";
import type { ProposedChange } from "../output-formats/changes";
import { HARD_BREAK } from "./body-text";

export interface Edit extends Span {
  insert: string;
}

export type Placement = { edits: Edit[] } | { problem: string };

const TOKEN = /\s+|\d+(?:[.,]\d+)*|[\p{L}\p{M}]+|[^]/gu;
/** Word numbers clauses itself, so a number that the model was shown is not in the text. */
const CLAUSE_NUMBER = /^\s*(?:\(?(?:\d+(?:\.\d+)*|[a-z]{1,4})[.)]|\d+(?:\.\d+)+|[•-])\s+/i;

/** Where each change goes, as the fewest words. One that is in doubt gets a reason, never a guess. */
export function placeChanges(text: string, changes: ProposedChange[]): Placement[] {
  const quotable = new QuotableText(text);
  const taken: Span[] = [];

  return changes.map((change): Placement => {
    let [find = "", replace = ""] = [change.find, change.replace].map((words) =>
      asItNowReads(words).replaceAll("\u200b", ""),
    );
    const number = CLAUSE_NUMBER.exec(find)?.[0];
    if (number && !quotable.find(find)) {
      find = find.slice(number.length);
      replace = replace.startsWith(number) ? replace.slice(number.length) : replace;
    }
    const [span, another] = quotable.findAll(find);
    if (!span) return { problem: "These words were not found in the body of the document." };
    if (another) return { problem: "These words occur more than once in the document." };

    const edits =
      replace.trim() === ""
        ? [removal(text, span)]
        : smallestEdits(text, span, withinEdges(find, replace));
    if (edits.length === 0) return { problem: "This would change nothing." };
    if (edits.some(({ from, to }) => text.slice(from, to).includes(HARD_BREAK))) {
      return { problem: "This runs across the edge of a table or a section." };
    }
    if (edits.some((edit) => taken.some(({ from, to }) => edit.from <= to && from <= edit.to))) {
      return { problem: "This overlaps another change." };
    }
    taken.push(...edits);
    return { edits };
  });
}

/** The match leaves out spaces and hyphens at its ends, so the replacement must too. */
function withinEdges(find: string, replace: string): string {
  const [lead = "", trail = ""] = [/^[\s-]*/.exec(find)?.[0], /[\s-]*$/.exec(find)?.[0]];
  const rest = replace.startsWith(lead) ? replace.slice(lead.length) : replace;
  return (trail && rest.endsWith(trail) ? rest.slice(0, -trail.length) : rest).trim();
}

/** It leaves behind neither an empty numbered paragraph nor two spaces. */
function removal(text: string, { from, to }: Span): Edit {
  const opensParagraph = from === 0 || /[\n\u2029]/.test(text.charAt(from - 1));
  const rest = (opensParagraph ? /^ *\n?/ : /^/).exec(text.slice(to, to + 20))?.[0] ?? "";
  const spaceIsSpare = text[from - 1] === " " && /[\s.,;:)]/.test(text.charAt(to));
  return { from: spaceIsSpare ? from - 1 : from, to: to + rest.length, insert: "" };
}

function smallestEdits(text: string, span: Span, replacement: string): Edit[] {
  const before = text.slice(span.from, span.to).match(TOKEN) ?? [];
  const after = replacement.replace(/\s*\n\s*/g, "\n").match(TOKEN) ?? [];
  // A model straightens quotation marks and joins lines without meaning to change them.
  const plain = (token: string): string =>
    token
      .replace(/\s+/, " ")
      .replace(/[“”]/, '"')
      .replace(/[‘’]/, "'")
      .replace(/[\u2010\u2011]/, "-");
  const comparator = (old: string, next: string): boolean =>
    next === "\n" ? /[\n\u2028\u2029]/.test(old) : plain(old) === plain(next);

  const edits: Edit[] = [];
  let [at, index] = [span.from, 0];
  for (const { added, removed, value, count } of diffArrays(before, after, { comparator })) {
    const length = added ? 0 : before.slice(index, (index += count)).join("").length;
    if (added || removed) {
      const last = edits.at(-1);
      const between = last ? text.slice(last.to, at) : null;
      // One change of several words reads better than a change to each.
      const joins = last && (between === "" || between === " ");
      const edit = joins ? last : { from: at, to: at, insert: "" };
      edit.insert += (joins ? between : "") + (added ? value.join("") : "");
      edit.to = at + length;
      if (!joins) edits.push(edit);
    }
    at += length;
  }
  return edits;
}
