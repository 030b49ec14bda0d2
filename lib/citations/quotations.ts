import type { Citation } from "./citation";
import type { Sources } from "./cite";

interface Quotation {
  text: string;
  /** Just after it, closing mark included. */
  end: number;
  /** What the answer says on the way to it. */
  lead: string;
  inMarks: boolean;
}

const CODE = /^(```|~~~)[^]*?^\1|`[^`\n]+`/gm;
/** Within one paragraph. A straight mark opens only before a word, so that 6" is not one. */
const IN_MARKS =
  /“(?:[^“”\n]|“[^“”\n]*”|\n(?!\s*\n))+”|(?<![\p{L}\p{N}])"(?!\s)(?:[^"\n]|\n(?!\s*\n))+"|«[^«»\n]+»|(?<![\p{L}\p{N}])‘(?:[^‘’\n]|’(?=\p{L}))+’(?!\p{L})/gu;
const BLOCK_QUOTE = /(?:^ {0,3}>.*\n?)+/gm;
const ELLIPSIS = /\s*(?:\[(?:…|\.\.\.)\]|…|\. ?\. ?\.)\s*/;
/** Words that bring in the model's own drafting, which no document would have. */
const DRAFTING =
  /(?:\b(?:propos(?:e|ed|al)|suggest\w*|recommend\w*|fallback|alternative|redraft|revised|new)\b[^.:"“]{0,30}:?|\b(?:add|insert|substitute|to read)(?: \w+){0,3}:?|\b(?:replace|change|amend)\b.{0,200}\b(?:with|to):?)[\s*>]*$/i;
const ATTRIBUTING =
  /\b(?:says|states|provides|reads|quot\w+|clause|section|article|page)\b[^\n]{0,40}\s*$/i;
const LEAD_LENGTH = 260;
const MAX_CITATIONS = 300;

/**
 * Each quotation in a markdown answer, looked up. One that is not found is passed over only if it is
 * plainly not offered as the document's: proposed wording, a single word, or the person's own words.
 */
export function citeAnswer(answer: string, sources: Sources, asked: string): Citation[] {
  return quotationsIn(answer)
    .slice(0, MAX_CITATIONS)
    .flatMap(({ text, end, lead, inMarks }) => {
      const citations = citeFragments(text, end, sources);
      const isClaimed = ATTRIBUTING.test(lead) || (inMarks && !asked.includes(text));
      const isSubstantial = /\s|\d|\p{sc=Han}/u.test(text);
      const allFound = citations.every(({ verified }) => verified);
      return isSubstantial && (allFound || (isClaimed && !DRAFTING.test(lead))) ? citations : [];
    });
}

/** For a field that should be a quotation and nothing else, though a model may add a clause number. */
export function citeField(field: string, anchor: number, sources: Sources): Citation[] {
  const whole = citeFragments(field.trim(), anchor, sources);
  const inside = [...field.matchAll(IN_MARKS)].flatMap(([marked]) =>
    citeFragments(marked.slice(1, -1), anchor, sources),
  );
  const isMostlyQuoted =
    inside.reduce((sum, { quote }) => sum + quote.length, 0) > field.length / 2;
  return whole.every(({ verified }) => verified) || !isMostlyQuoted ? whole : inside;
}

/** An ellipsis could hide a "not", so each side of one is a quotation of its own. */
function citeFragments(text: string, anchor: number, sources: Sources): Citation[] {
  const whole = sources.cite(text, anchor);
  if (whole.verified) return [whole];
  return text
    .split(ELLIPSIS)
    .filter((fragment) => /[\p{L}\p{N}]/u.test(fragment))
    .map((fragment) => {
      const exact = sources.cite(fragment, anchor);
      const unmarked = fragment.replace(/\*+|\\(?=[^\p{L}\p{N}\s])/gu, "");
      return exact.verified || unmarked === fragment ? exact : sources.cite(unmarked, anchor);
    });
}

function quotationsIn(answer: string): Quotation[] {
  const prose = answer.replace(CODE, (code) => " ".repeat(code.length));
  const leadTo = (index: number): string => prose.slice(Math.max(0, index - LEAD_LENGTH), index);
  const withoutBars = (text: string): string => text.replace(/^ {0,3}> ?/gm, "").trim();

  const blocks = [...prose.matchAll(BLOCK_QUOTE)].map(({ 0: block, index }) => ({
    start: index,
    end: index + block.trimEnd().length,
    text: withoutBars(block),
  }));
  const marked = [...prose.matchAll(IN_MARKS)].map(({ 0: quoted, index }): Quotation => {
    const block = blocks.find(({ start, end }) => start <= index && index < end);
    const lead = leadTo(block && DRAFTING.test(leadTo(block.start)) ? block.start : index);
    return {
      text: withoutBars(quoted.slice(1, -1)),
      end: index + quoted.length,
      lead,
      inMarks: true,
    };
  });

  // A block is the quotation, unless most of it is one that has its own marks.
  const bare = blocks.filter(({ start, end, text }) =>
    marked.every(
      (inner) => inner.end <= start || inner.end > end || inner.text.length < text.length / 2,
    ),
  );
  return [
    ...marked.filter((inner) =>
      bare.every(({ start, end }) => inner.end <= start || inner.end > end),
    ),
    ...bare.map(({ start, end, text }) => ({ text, end, lead: leadTo(start), inMarks: false })),
  ].sort((a, b) => a.end - b.end);
}
