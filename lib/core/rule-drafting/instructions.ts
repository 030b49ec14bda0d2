import { oneLineJson } from "@/lib/core/prompt/one-line-json";
import { estimateTokens } from "@/lib/core/prompt/tokens";
import type { Checked, CountedTopic } from "./terms";

export type SourceKind = "template" | "contracts";

export const MOST_FILES: Record<SourceKind, number> = { template: 1, contracts: 20 };

const TASKS: Record<SourceKind, string> = {
  template:
    "The attached text is the firm's own template. Quote the whole of each clause, since that becomes the firm's standard wording.",
  contracts:
    "The attached text is one of several contracts that the firm has signed. Quote the sentence that states each term.",
};

export function draftingSystemPrompt(kind: SourceKind, hint: string): string {
  return [
    `You help an attorney draft the rules of a negotiation playbook. ${TASKS[kind]}`,
    `List every term in it that parties negotiate, and reply with JSON alone:
{"terms": [{"topic": "two to four words", "position": "what is agreed, in one short sentence", "quote": "a passage copied word for word"}]}`,
    `Give one term for each topic. Every figure in a position must be in its quotation. Call the parties by their roles, and leave out names, addresses, dates and prices that belong to one deal. If the text has no such term, reply {"terms": []}.`,
    hint && `The attorney’s own note:\n${hint}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** With as much of what is known so far as `tokens` allow: topics first, then the commonest positions. */
export function askForTerms(known: CountedTopic[], tokens: number): string {
  const most = Math.max(0, ...known.map(({ positions }) => positions.length));
  const linesWith = (count: number): string[] =>
    known.map(({ topic, positions }) => {
      const listed = positions.slice(0, count).map(({ position }) => position);
      return oneLineJson({ topic, positions: listed });
    });
  let count = most;
  while (count > 0 && estimateTokens(linesWith(count).join("\n")) > tokens) count -= 1;
  let left = tokens;
  const lines = linesWith(count).filter((line) => (left -= estimateTokens(line)) >= 0);
  if (lines.length === 0) return "List the terms.";
  return `These topics and positions have been found so far. Where this text deals with one of the topics, use that topic’s exact words. Where it agrees the same position, use that position’s exact words. Where it agrees something else, write a new position.\n${lines.join("\n")}\n\nList the terms.`;
}

const CLAIMS_NAMED = 3;

export function correctionOf(checked: Checked | null): string {
  const faults = checked?.setAside
    .slice(0, CLAIMS_NAMED)
    .map(({ topic, reason }) => `${topic}: ${reason}`);
  return `\n\nAn earlier reply failed. ${faults?.join(" ") ?? "It could not be read."} Copy each quotation word for word, and follow the form of the reply exactly.`;
}
