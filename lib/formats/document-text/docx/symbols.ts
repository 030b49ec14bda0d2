import { codePoint } from "dingbat-to-unicode";

const SYMBOL_FONT = /^(?:symbol|webdings|wingdings(?: [23])?)$/i;
const PRIVATE_USE_OFFSET = 0xf000;

/** In a symbol font a character is not what it seems: "£" in Symbol is drawn as "≤". */
export function asDrawn(text: string, font: string | undefined): string {
  if (font === undefined || !SYMBOL_FONT.test(font)) return text;
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (character) => {
    const code = character.charCodeAt(0) % PRIVATE_USE_OFFSET;
    return codePoint(font, code)?.string ?? character;
  });
}

/** A character from Insert Symbol, which names it by its font and its number in that font. */
export function symbolAt(code: number, font: string | undefined): string {
  const isCharacter = code >= 0x20 && code <= 0xffff;
  const drawn = isCharacter ? asDrawn(String.fromCharCode(code), font) : "";
  // WordPerfect's fonts and others put unrelated signs at the numbers of ordinary letters.
  const isKnown = drawn !== "" && !/\p{Co}/u.test(drawn) && !font?.startsWith("WP ");
  return isKnown ? drawn : "[symbol]";
}
