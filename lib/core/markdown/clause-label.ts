const ROMAN = "(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})";
/** After z, Word goes on with aa, bb and cc. */
const LETTERS = "(?<letter>[a-z])\\k<letter>?";
const IN_BRACKETS = "\\((?:\\d{1,3}|[a-z]{1,2}|[ivxl]{3,7})\\)";

const LABEL = new RegExp(
  `^(?:${[
    `\\d{1,3}(?:\\.\\d{1,3})+\\.?(?:${IN_BRACKETS})*`,
    `\\((?:\\d{1,3}|${ROMAN}|${LETTERS})\\)`,
    `(?:${ROMAN}|[a-z])[.)]`,
  ].join("|")})(?=[ \\t]|$)`,
  "i",
);

/**
 * Markdown counts only 1, 2, 3. A clause with any other number is a bullet whose text opens with
 * that number, as in "- (a) Rent", so a model and any other tool read what the author sees.
 * Given a bullet's source after its marker, this is the number to draw in place of the bullet.
 */
export function clauseLabelOf(itemSource: string): string | undefined {
  return LABEL.exec(itemSource)?.[0];
}
