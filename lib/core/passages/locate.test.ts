import { expect, test } from "vitest";
import { finderIn, passageAt } from "./locate";
import { withoutLine } from "./without-line";

const RENT =
  "The landlord may raise the rent on notice of thirty days, given in writing to the tenant.";
const REPAIRS = "Repairs to the roof are due within thirty days after any storm has passed.";
const TEXT = `Opening words of the lease. ${RENT} ${REPAIRS} Closing words of the lease.`;

/** What the last such words of the text have become in a later one. */
function follow(words: string, later: string, text = TEXT) {
  const from = text.lastIndexOf(words);
  const place = finderIn(later)(passageAt(text, from, from + words.length));
  return (
    place && { words: later.slice(place.from, place.to), from: place.from, intact: place.intact }
  );
}

test("a passage is told from the same words elsewhere, wherever it has moved to", () => {
  const later = `${REPAIRS} Something new. ${RENT}`;
  expect(follow("thirty days", later)).toEqual({
    words: "thirty days",
    from: later.indexOf("thirty"),
    intact: true,
  });
});

test.each([
  ["thirty days", TEXT.replace("within thirty", "within sixty"), "sixty days"],
  [RENT, TEXT.replace("may raise", "must not raise"), RENT.replace("may", "must not")],
  [RENT, `${RENT.replace("thirty", "ten")} Else.`, RENT.replace("thirty", "ten")],
  ["Opening words", TEXT.replace("Opening", "First"), "First words"],
])("%j is followed through an edit", (words, later, now) => {
  expect(follow(words, later)).toMatchObject({ words: now, intact: false });
});

test.each(["thirty days", REPAIRS])(
  "%j is gone with its sentence, and is not found in another",
  (words) => {
    expect(follow(words, TEXT.replace(REPAIRS, ""))).toBeNull();
  },
);

test("among rows that are all alike, the nearest is meant", () => {
  const rows = "Accept it as drafted. ".repeat(40);
  expect(finderIn(rows)(passageAt(rows, 440, 446))).toMatchObject({ from: 440, to: 446 });
});

test("spacing, marks and an input's braces do not matter", () => {
  const place = finderIn("Ask Client name first")({ quote: "**{{client_name}}**\nfirst" });
  expect(place).toMatchObject({ from: 4, to: 21, intact: true });
});

test("a passage that gives a line of the source is said as it is drawn", () => {
  const place = withoutLine({ before: "", after: "One\n- (a) [Rent](x)" }, true);
  expect(place({ part: "Instructions", line: 1, quote: "- (a) [Rent](x)" })).toEqual({
    part: "Instructions",
    quote: "Rent",
    offset: 4,
  });
});
