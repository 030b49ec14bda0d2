/** Writes a number from 1 to 9,999 in one of Word's formats. */
export type Spelling = (value: number) => string;

/** After z come aa, bb and cc. */
export function repeating(alphabet: Iterable<string>): Spelling {
  const letters = [...alphabet];
  return (value) => cycling(letters)(value).repeat(Math.ceil(value / letters.length));
}

/** After the last sign, the first comes again. */
export function cycling(alphabet: Iterable<string>): Spelling {
  const letters = [...alphabet];
  return (value) => letters[(value - 1) % letters.length] ?? "";
}

/** After the last sign come plain digits. */
export function limited(alphabet: Iterable<string>): Spelling {
  const signs = [...alphabet];
  return (value) => signs[value - 1] ?? String(value);
}

/** `digits` are the signs for 0 to 9. */
export function digitByDigit(digits: string): Spelling {
  return (value) => String(value).replace(/\d/g, (digit) => digits.charAt(Number(digit)));
}

/** Takes the sign that is worth most, again and again, as Roman numerals do. */
export function additive(worths: Record<string, number>): Spelling {
  const signs = Object.entries(worths).sort(([, one], [, other]) => other - one);
  return function spell(value: number): string {
    const largest = signs.find(([, worth]) => worth <= value);
    return largest ? largest[0] + spell(value - largest[1]) : "";
  };
}

/** The characters from one to another in Unicode. */
export function between(first: string, last: string): string {
  const from = first.charCodeAt(0);
  const length = last.charCodeAt(0) - from + 1;
  return String.fromCharCode(...Array.from({ length }, (_, at) => from + at));
}

/** The digits of a number from the left, each with its place: 0 for units, 1 for tens and so on. */
export function placesOf(value: number): { digit: number; place: number }[] {
  const digits = [...String(value)];
  return digits.map((digit, at) => ({ digit: Number(digit), place: digits.length - 1 - at }));
}
