import { z } from "zod";
import { citation } from "@/lib/core/citations/citation";
import type { Sources } from "@/lib/core/citations/cite";
import { citeField } from "@/lib/core/citations/quotations";
import { piecesOf } from "@/lib/core/confidentiality/text";
import { figuresIn, isSameFigure } from "@/lib/core/file-comparison/figures";
import { readJson } from "@/lib/core/read-json";
import { groupBy } from "@/lib/core/skill-file/group-by";

/** What one document agrees on one topic, and the verified words that show it. */
const term = z.object({ topic: z.string(), position: z.string(), citation });

export type Term = z.output<typeof term>;

/** What a model claimed, and why it is not counted. */
export const setAside = term.omit({ citation: true }).extend({ reason: z.string() });

export type SetAside = z.output<typeof setAside>;

export interface Checked {
  terms: Term[];
  setAside: SetAside[];
}

const line = z.string().transform((text) => text.replace(/\s+/g, " ").trim());

/** Anything else in a reply, such as a count, is passed over. */
const reply = z.object({
  terms: z.array(
    z.object({
      topic: line.pipe(z.string().min(1).max(200)),
      position: line.pipe(z.string().min(1).max(2000)),
      quote: line.catch(""),
    }),
  ),
});

/** A word or two would be found in any contract. */
const FEWEST_QUOTED_WORDS = 3;

/** Null if the reply is not in the form that was asked for. */
export function checkTerms(text: string, sources: Sources): Checked | null {
  const reading = readJson(text, reply);
  if (!reading.ok) return null;
  const checked: Checked = { terms: [], setAside: [] };
  for (const { topic, position, quote } of reading.value.terms) {
    const found = citeField(quote, 0, sources, position).find(({ passage }) => passage);
    const reason = found ? whyNotCounted(position, found) : "Its quotation is not in the document.";
    if (reason) checked.setAside.push({ topic, position, reason });
    else if (found) checked.terms.push({ topic, position, citation: found });
  }
  return checked;
}

function whyNotCounted(position: string, { quote, flaw }: Term["citation"]): string | null {
  if (flaw) return "Its quotation leaves out words that may change the meaning.";
  if (piecesOf(quote).length < FEWEST_QUOTED_WORDS) return "Its quotation is too short to show it.";
  const quoted = figuresIn(quote);
  const unquoted = figuresIn(position).find(
    (figure) => !figure.faint && !quoted.some((other) => isSameFigure(figure, other)),
  );
  if (!unquoted) return null;
  return `Its quotation does not say “${position.slice(unquoted.from, unquoted.to)}”.`;
}

/** Parts of a document overlap, and a second try repeats the first, so a term can come twice. */
export function joinChecked(earlier: Checked, later: Checked): Checked {
  const isNew = (one: Term): boolean => !earlier.terms.some((known) => repeats(known, one));
  const terms = [...earlier.terms, ...later.terms.filter(isNew)];
  const claimOf = (one: SetAside | Term): string => keyOf(`${one.topic} ${one.position}`);
  const counted = new Set(terms.map(claimOf));
  const claims = new Map([...earlier.setAside, ...later.setAside].map((s) => [claimOf(s), s]));
  return { terms, setAside: [...claims.values()].filter((one) => !counted.has(claimOf(one))) };
}

function repeats(a: Term, b: Term): boolean {
  const [first, second] = [a.citation.passage, b.citation.passage];
  const overlaps = first && second && first.from < second.to && second.from < first.to;
  return keyOf(a.topic) === keyOf(b.topic) && Boolean(overlaps);
}

/** The same whatever the capitals, spaces and punctuation, but never for another figure. */
function keyOf(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\s'’"“”;:-]+|[.,](?!\d)/g, " ")
    .replace(/ +/g, " ")
    .trim();
}

export const countedTopic = z.object({
  topic: z.string(),
  positions: z
    .array(
      z.object({
        position: z.string(),
        sources: z.array(z.object({ number: z.int(), citation })).describe("One for each file."),
      }),
    )
    .describe("The one with most sources is first."),
});

export type CountedTopic = z.output<typeof countedTopic>;

/** The only place where agreement is counted. A document counts once for each position. */
export function countTerms(documents: { number: number; terms: Term[] }[]): CountedTopic[] {
  const all = documents.flatMap(({ number, terms }) => terms.map((one) => ({ ...one, number })));
  return [...groupBy(all, ({ topic }) => keyOf(topic)).values()].map((onTopic) => ({
    topic: onTopic[0]?.topic ?? "",
    positions: [...groupBy(onTopic, ({ position }) => keyOf(position)).values()]
      .map((agreeing) => ({
        position: agreeing[0]?.position ?? "",
        sources: agreeing
          .filter(({ number }, at) => number !== agreeing[at - 1]?.number)
          .map(({ number, citation }) => ({ number, citation })),
      }))
      .sort((a, b) => b.sources.length - a.sources.length),
  }));
}
