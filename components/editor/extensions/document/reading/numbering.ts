/** A clause's number taken apart. "2.3" is "2." before a 3, and "(iv)" is a roman 4 in brackets. */
export interface Numbering {
  before: string;
  style: "1" | "a" | "A" | "i" | "I";
  value: number;
  after: string;
}

const FIRST_NUMBER: Numbering = { before: "", style: "1", value: 1, after: "." };

const UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const TENS = ["", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx"];
const ROMAN = TENS.flatMap((ten) => UNITS.map((unit) => ten + unit));
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** The item before it tells the letter (i), which follows (h), from the numeral. */
export function numberingOf(label: string, previous?: Numbering): Numbering {
  const [, before = "", count = "", after = ""] = /^(.*?)(\d+|[a-z]+)([.)]?)$/i.exec(label) ?? [];
  if (/\d/.test(count)) return { before, style: "1", value: Number(count), after };

  const lower = count.toLowerCase();
  const isLower = count === lower;
  const asLetter = ALPHABET.indexOf(lower.charAt(0)) + 1 + ALPHABET.length * (lower.length - 1);
  const asRoman = ROMAN.indexOf(lower);
  const letterStyle = isLower ? "a" : "A";
  const followsLetter = previous?.style === letterStyle && previous.value === asLetter - 1;
  return asRoman > 0 && !followsLetter && (lower !== "l" || previous?.value === asRoman - 1)
    ? { before, style: isLower ? "i" : "I", value: asRoman, after }
    : { before, style: letterStyle, value: asLetter, after };
}

export function labelOf({ before, style, value, after }: Numbering): string {
  const letters = ALPHABET.charAt((value - 1) % ALPHABET.length).repeat(
    Math.ceil(value / ALPHABET.length),
  );
  const count = { "1": undefined, a: letters, A: letters, i: ROMAN[value], I: ROMAN[value] }[style];
  const cased = style === "A" || style === "I" ? count?.toUpperCase() : count;
  return before + (cased ?? value) + after;
}

/** Markdown itself counts only 1, 2, 3. */
export function isMarkdownNumber({ before, style }: Numbering): boolean {
  return before === "" && style === "1";
}

export function isSameSeries(one: Numbering, other: Numbering): boolean {
  return one.style === other.style && one.before === other.before && one.after === other.after;
}

/** The levels go 1., 1.1, (a), (i), (A), (1). */
export function firstUnder(parent: Numbering | undefined): Numbering {
  if (!parent) return FIRST_NUMBER;
  if (isMarkdownNumber(parent))
    return { before: `${parent.value}.`, style: "1", value: 1, after: "" };
  const style = ({ "1": "a", a: "i", i: "A", A: "1", I: "A" } as const)[parent.style];
  return { before: "(", style, value: 1, after: ")" };
}

/** Makes 2.1 into 3.1 when its parent goes from 2 to 3. */
export function underNewParent(child: Numbering, was: Numbering, now: Numbering): Numbering {
  const stemOf = (parent: Numbering): string => labelOf({ ...parent, after: "" });
  const rest = child.before.slice(stemOf(was).length);
  const isDotted = child.before.startsWith(stemOf(was)) && /^[.(]/.test(rest);
  return isDotted && /^\d/.test(labelOf(now)) ? { ...child, before: stemOf(now) + rest } : child;
}
