import { expect, test } from "vitest";
import { flagged } from "../testing/flagged";

test.each([
  ["a discount of 17.5%", "17.5%"],
  ["ein Rabatt von 17,5 Prozent", "17.5 per cent"],
  ["une remise de 17,5 %", "17.50%"],
  ["twelve percent of the fees", "12%"],
  ["a margin of 275 basis points", "2.75%"],
  ["скидка 23 процента", "23%"],
  ["خصم ٢٣٪", "23%"],
  ["値引きは２３％", "23%"],
])("the percentage in %j is found as %j", (chat, written) => {
  expect(flagged(`Accept ${written} at most.`, chat)).toEqual([`percentage: ${written}`]);
});

test.each([
  ["Accept 5% at most.", "They offered 15%, within 5 days."],
  ["Be 100% sure.", "Be 100% sure."],
  ["See report2%20final.", "See report2%20final."],
])("none is found in %j after %j", (skill, chat) => {
  expect(flagged(skill, chat)).toEqual([]);
});
