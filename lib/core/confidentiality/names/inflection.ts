import { fold, type Piece } from "../text";

/** As `fold` leaves them: without accents, and with й as и. */
const CASE_ENDING =
  /(?<=\p{sc=Cyrillic}{3})(?:ами|ями|ого|ому|ои|еи|ом|ем|ым|им|ая|ую|ии|ыи|ия|ию|[аяуюеыиоь])$|(?<=\p{sc=Greek}{3})(?:ου[ςσ]|[οηαε][ςσ]|ου|ων|οι|[οηαε])$/u;
const JOINED_BEFORE = /^[وفبلكובלמשכה]{1,2}/;
const JOINED_AFTER =
  /^(?:에게서?|에서|으로|께서|부터|까지|입니다|이다|이고|[은는이가을를의와과에로도만씨님측사])+$/;

const LATIN = new Map(
  `аa бb вv гg дd еe ёe жzh зz иi йy кk лl мm нn оo пp рr сs тt уu фf хkh цts чch шsh щshch ъ ыy ь эe
  юyu яya αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs ςs τt υy φf χch ψps ωo`
    .split(/\s+/)
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);

/** Russian and Greek decline a name, so that only its stem is the same everywhere. */
export function stem(key: string): string {
  return key.charCodeAt(0) < 0x370 ? key : key.replace(CASE_ENDING, "");
}

/** A word as written, and without what Arabic, Hebrew, Korean or a genitive join to a name. */
export function readingsOf(piece: Piece, text: string): Piece[] {
  const { from, to, key } = piece;
  const part = (start: number, end: number): Piece => ({
    from: start,
    to: end,
    key: fold(text.slice(start, end)),
  });
  if (key.charCodeAt(0) < 0x80) {
    const isGenitive = key.length > 5 && key.endsWith("s") && /\p{Lu}/u.test(text.charAt(from));
    return isGenitive ? [piece, part(from, to - 1)] : [piece];
  }

  const word = text.slice(from, to);
  const readings = [{ from, to, key: stem(key) }];
  const joined = JOINED_BEFORE.exec(word)?.[0].length ?? 0;
  for (let cut = 1; cut <= joined && word.length - cut > 2; cut += 1) {
    readings.push(part(from + cut, to));
  }
  // Before the Arabic article, "to" swallows its first letter.
  if (word.startsWith("لل")) readings.push({ from: from + 1, to, key: `ا${key.slice(1)}` });
  for (let cut = 2; cut < word.length && /^\p{sc=Hangul}/u.test(word); cut += 1) {
    if (JOINED_AFTER.test(word.slice(cut))) readings.push(part(from, from + cut));
  }
  return readings;
}

/** How an English text would most likely spell a Russian or a Greek name. Null for any other. */
export function romanised(name: string): string | null {
  if (!/[\p{sc=Cyrillic}\p{sc=Greek}]/u.test(name)) return null;
  const plain = name
    .toLowerCase()
    .replace(/\p{sc=Greek}/gu, fold)
    .replaceAll("ου", "ou");
  return [...plain].map((letter) => LATIN.get(letter) ?? letter).join("");
}
