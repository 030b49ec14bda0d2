import { estimateTokens } from "./tokens";

/** Of a part. A clause that one part cuts off is then whole in the next. */
const OVERLAP_SHARE = 0.1;
/** In characters, on average over any ordinary text. */
const LONGEST_TOKEN = 6;

/** Parts of at most so many tokens that together hold all of the text, ending at lines where they can. */
export function splitText(text: string, tokens: number): string[] {
  const parts: string[] = [];
  for (let start = 0; ;) {
    let end = Math.min(text.length, start + LONGEST_TOKEN * tokens);
    while (estimateTokens(text.slice(start, end)) > tokens)
      end = start + Math.floor(0.9 * (end - start));
    if (end === text.length) return [...parts, text.slice(start)];

    end = breakBefore(text, end, start + (end - start) / 2);
    parts.push(text.slice(start, end));
    const overlap = Math.floor(OVERLAP_SHARE * (end - start));
    start = breakBefore(text, end - overlap, end - 2 * overlap);
  }
}

function breakBefore(text: string, at: number, earliest: number): number {
  const found = ["\n", " "]
    .map((gap) => text.lastIndexOf(gap, at - 1) + 1)
    .find((index) => index > earliest);
  const splitsPair = (text.codePointAt(at - 1) ?? 0) > 0xffff;
  return found ?? (splitsPair ? at - 1 : at);
}
