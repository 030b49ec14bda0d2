import type { PromptPart } from "./assemble";

const ANSWER_ROOM = 4096;
const PARTS_NAMED = 8;

/**
 * Each model counts differently, so this is a rule of thumb: four letters to a token, but a token
 * for each digit and each character outside ASCII, which pack far worse.
 */
export function estimateTokens(text: string): number {
  let dense = 0;
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    if (code > 0x7f || (code >= 0x30 && code <= 0x39)) dense += 1;
  }
  return dense + Math.ceil((text.length - dense) / 4);
}

/** The tokens still free after these parts and room for an answer. Negative when they do not fit. */
export function roomLeft(parts: PromptPart[], contextTokens: number): number {
  const needed = parts.reduce((sum, { text }) => sum + estimateTokens(text), 0);
  return promptLimit(contextTokens) - needed;
}

export function explainOversize(parts: PromptPart[], contextTokens: number): string {
  const sizes = parts
    .map(({ label, text }) => ({ label, tokens: estimateTokens(text) }))
    .filter(({ tokens }) => tokens > 0)
    .sort((a, b) => b.tokens - a.tokens);
  const others = sizes.splice(PARTS_NAMED).reduce((sum, { tokens }) => sum + tokens, 0);
  if (others > 0) sizes.push({ label: "Other parts", tokens: others });

  const limit = promptLimit(contextTokens);
  const needed = limit - roomLeft(parts, contextTokens);
  const list = sizes.map(({ label, tokens }) => `${label}: ${count(tokens)}`).join("; ");
  return `This needs about ${count(needed)} tokens, and there is room for ${count(limit)}. ${list}.`;
}

function promptLimit(contextTokens: number): number {
  return contextTokens - Math.min(ANSWER_ROOM, Math.floor(contextTokens / 4));
}

function count(tokens: number): string {
  return tokens.toLocaleString("en");
}
