import { formatCount } from "@/lib/core/skill-file/text";
import type { PromptPart } from "./assemble";
import { estimateTokens } from "./tokens";

const ANSWER_ROOM = 4096;
const PARTS_NAMED = 8;

/** A text, or room to keep for one that is not written yet. */
export type SizedPart = PromptPart | { label: string; tokens: number };

/** The tokens still free after these parts and room for an answer. Negative when they do not fit. */
export function roomLeft(parts: SizedPart[], contextTokens: number): number {
  const needed = parts.reduce((sum, part) => sum + tokensOf(part), 0);
  return promptLimit(contextTokens) - needed;
}

export function explainOversize(parts: SizedPart[], contextTokens: number): string {
  const sizes = parts
    .map((part) => ({ label: part.label, tokens: tokensOf(part) }))
    .filter(({ tokens }) => tokens > 0)
    .sort((a, b) => b.tokens - a.tokens);
  const others = sizes.splice(PARTS_NAMED).reduce((sum, { tokens }) => sum + tokens, 0);
  if (others > 0) sizes.push({ label: "Other parts", tokens: others });

  const limit = promptLimit(contextTokens);
  const needed = limit - roomLeft(parts, contextTokens);
  const list = sizes.map(({ label, tokens }) => `${label}: ${formatCount(tokens)}`).join("; ");
  return `This needs about ${formatCount(needed)} tokens, and there is room for ${formatCount(limit)}. ${list}.`;
}

function tokensOf(part: SizedPart): number {
  return "tokens" in part ? part.tokens : estimateTokens(part.text);
}

function promptLimit(contextTokens: number): number {
  return contextTokens - Math.min(ANSWER_ROOM, Math.floor(contextTokens / 4));
}
