/** At most `limit` code points, ending in an ellipsis after a whole word if anything was cut. */
export function shorten(text: string, limit: number): string {
  // No code point is longer than two units, so this sees past the limit without copying it all.
  const characters = [...text.slice(0, 2 * limit + 1)];
  if (characters.length <= limit) return text;

  const lastSpace = characters.slice(0, limit).findLastIndex((character) => /\s/.test(character));
  // Chinese and Japanese have no spaces to stop at.
  const end = lastSpace > limit * 0.8 ? lastSpace : limit - 1;
  return `${characters.slice(0, end).join("").trimEnd()}…`;
}
