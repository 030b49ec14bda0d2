const COMMON_LETTERS = "àáâãäåæçèéêëíîïñóôõöøùúûüßœ";
const COMMON_MARKS = "‘’“”„«»–—…•·§¶©®™°€£¥¿¡ºª\u00a0";
const RARE = "ìòÿšžðþ½¼¾¹²³×÷±µ¢†‡‚‹›´\u00ad";

/** These stand before a word or a number, and never straight after a letter. */
const LEADING_MARKS = "§¶£¥¿¡„‚•";

const FREE = 0;
const UNUSUAL = 1;
const IMPLAUSIBLE = 3;

/**
 * How unlike Western European writing the non-ASCII characters of a text are, on average, from 0
 * to 3. The wrong code page gives itself away by results such as "cafŽ" and "donÕt".
 */
export function westernCost(text: string): number {
  const costs = [...text.matchAll(/\P{ASCII}/gu)].map(({ 0: character, index }) =>
    costOf(character, text.charAt(index - 1), text.charAt(index + 1)),
  );
  return costs.reduce((total, cost) => total + cost, 0) / Math.max(costs.length, 1);
}

function costOf(character: string, before: string, after: string): number {
  const lower = character.toLowerCase();
  if (character !== lower && /\p{Ll}/u.test(before)) return IMPLAUSIBLE;
  if (LEADING_MARKS.includes(character) && isLetter(before)) return IMPLAUSIBLE;
  if (character === "¥" && !/\d/.test(after)) return UNUSUAL;
  if (COMMON_MARKS.includes(character)) {
    const splitsWord = isLetter(before) && isLetter(after) && !"’—–\u00a0".includes(character);
    return splitsWord ? IMPLAUSIBLE : FREE;
  }
  if (COMMON_LETTERS.includes(lower)) {
    if (isLetter(before) || isLetter(after) || "àèé".includes(character)) return FREE;
    return "ÀÈÉ".includes(character) ? UNUSUAL : IMPLAUSIBLE;
  }
  if (!RARE.includes(lower)) return IMPLAUSIBLE;
  const symbolInWord = !isLetter(character) && isLetter(before) && isLetter(after);
  return symbolInWord ? IMPLAUSIBLE : UNUSUAL;
}

function isLetter(character: string): boolean {
  return /\p{L}/u.test(character);
}
