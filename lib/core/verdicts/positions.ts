import type { Rule } from "@/lib/core/playbook";

/** Something that the firm can ask for. */
export interface Position {
  /** 0 for the preferred one, and then the fallbacks in their order. */
  rank: number;
  label: string;
  /** What a redline would say. */
  words: string;
  /** It is the firm's standard wording, and can go to the other side as it stands. */
  isWording: boolean;
}

/** A blank to fill in, a choice to make, or a note to whoever drafts. */
const UNFINISHED = /\[|\{\{/;

export function positionsOf({ preferred, wording, fallbacks }: Rule): Position[] {
  const isWording = wording !== "" && !UNFINISHED.test(wording);
  const first = { rank: 0, label: "Preferred", words: wording || preferred, isWording };
  const others = fallbacks.map((words, index) => ({
    rank: index + 1,
    label: `Fallback ${index + 1}`,
    words,
    isWording: false,
  }));
  return [first, ...others].filter(({ words }) => words !== "");
}

/** What a rule says of a clause, as labelled lines. */
export function termsOf(rule: Rule): [label: string, text: string][] {
  const terms: [string, string][] = [
    ["Preferred", rule.preferred],
    ...rule.fallbacks.map((text, index): [string, string] => [`Fallback ${index + 1}`, text]),
    ["Unacceptable", rule.unacceptable],
    ["Standard wording", rule.wording],
    ["Guidance", rule.guidance],
    ...rule.details.map(({ label, text }): [string, string] => [label, text]),
  ];
  return terms.filter(([, text]) => text !== "");
}
