import { expect, test } from "vitest";
import { locate, passageFor } from "./clause";

function passage(text: string, quote: string, wording?: string) {
  const from = text.indexOf(quote);
  return passageFor(text, { from, to: from + quote.length }, wording);
}

test.each([
  ["Before.\n4.1 It lasts five years. It may be ended.", "five years", "It lasts five years."],
  ["(a) It lasts five years;\n(b) more", "(a) It lasts", "It lasts five years;"],
  ["5. Term. It lasts five years.", "5. Term. It lasts five years.", "It lasts five years."],
  ["| Term | Five years in all | No |", "Five years", "Five years in all"],
  ["Acme Inc. pays.\u200b\u200b It lasts \u200bfive years.", "years", "It lasts five years."],
  ["It ends. Acme Inc. Pays the fee.", "the fee", "Acme Inc. Pays the fee."],
])("a quotation in %j is widened to its sentence", (text, quote, expected) => {
  expect(passage(text, quote)).toBe(expected);
});

test("a neighbour is taken in only if the wording repeats it", () => {
  const text = "Notices are written. It lasts five years. Secrets stay secret for ever.";
  expect(passage(text, "five", "It lasts two years.")).toBe("It lasts five years.");
  expect(passage(text, "five", "It lasts two years. Secrets stay secret for a year.")).toBe(
    "It lasts five years. Secrets stay secret for ever.",
  );
});

test("a quotation is found again in a contract that has been read again", () => {
  const citation = { quote: "five years", passage: { from: 0, to: 10 } } as Parameters<
    typeof locate
  >[1];
  expect(locate({ text: "For five years", reading: 2 }, citation)).toEqual({ from: 4, to: 14 });
  expect(locate({ text: "For [redacted]", reading: 2 }, citation)).toBeNull();
});
