import { groupBy } from "@/lib/core/skill-file/group-by";
import { slugify } from "@/lib/core/skill-file/names";
import { applyEdits } from "@/lib/core/skill-file/text";
import { after, before, fold } from "./text";
import type { Finding, SkillText, Span } from "./types";

interface Rewriting {
  finding: Finding;
  words: string;
  /** An input's name, which takes the place of the words wherever inputs are filled in. */
  input?: string;
}

type Piece = Omit<SkillText, "label">;

/**
 * `parts` must be the texts in which it was found. Offsets move, so check the result afresh.
 * A passage is replaced whole, with any details inside it.
 */
export function replaceFinding(parts: string[], finding: Finding, words: string): string[] {
  const rewrite = rewriter([{ finding, words }]);
  return parts.map((text, part) => rewrite({ text }, part));
}

/** Makes several replacements at once, in each of the parts in which they were found. */
export function rewriter(rewritings: Rewriting[]): (piece: Piece, part: number) => string {
  const places = rewritings.flatMap((rewriting) => {
    const spansByPart = groupBy(rewriting.finding.occurrences, ({ part }) => part);
    return Array.from(spansByPart, ([part, spans]) => ({ part, spans, rewriting }));
  });
  const byPart = groupBy(places, ({ part }) => part);
  return (piece, part) => {
    const edits = (byPart.get(part) ?? []).flatMap(({ spans, rewriting }) => {
      const { kind, text } = rewriting.finding;
      return (kind === "passage" ? rejoin(piece.text, spans, text) : spans).map((span) => ({
        from: span.from,
        to: span.to,
        insert: spelled(rewriting, piece, span),
      }));
    });
    const outermost: typeof edits = [];
    for (const edit of edits.sort((a, b) => a.from - b.from)) {
      if (edit.from >= (outermost.at(-1)?.to ?? 0)) outermost.push(edit);
    }
    return applyEdits(piece.text, outermost);
  };
}

/** A name that links two places, such as a file's or an input's, must change alike in both. */
function spelled({ words, input }: Rewriting, piece: Piece, { from, to }: Span): string {
  const [lead, rest] = [before(piece.text, from, 80), after(piece.text, to, 80)];
  const slug = slugify(words) || "removed";
  const inPlaceholder = /\{\{\s*[\p{L}\p{N}_-]*$/u.test(lead);
  if (piece.spelling === "identifier" || inPlaceholder) return slug.replaceAll("-", "_");
  const inPath = /\/[\w.-]*$/.test(lead) && /^[\w./-]*\.[a-z]{2,5}\b/.test(rest);
  if (piece.spelling === "slug" || inPath) return slug;
  return input && piece.takesInputs ? `{{${input}}}` : words;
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
