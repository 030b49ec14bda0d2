import { describe, expect, it } from "vitest";
import { flagged } from "../testing/flagged";

const SAME_THING: Record<string, [source: string, written: string][]> = {
  date: [
    ["made this 3rd day of March, 2031", "March 3, 2031"],
    ["MARCH 3,\n2031", "2031-03-03"],
    ["the twenty-first day of May 2031", "21 May 2031"],
    ["signed 04/03/31", "4 March 2031"],
    ["signed 04/03/31", "Apr. 3rd, 2031"],
    ["am 4. März 2031", "04.03.2031"],
    ["el 4 de marzo de 2031", "4-Mar-31"],
    ["于2031年3月4日", "March 4, 2031"],
    ["closing is on 4 march i think", "March 4, 2031"],
    ["March 4, 2031", "March 2031"],
    ["March 4, 2031", "March 4"],
    ["Sept. 4 , 2031", "Sept. 4 , 2031"],
  ],
  amount: [
    ["a cap of $2,500,000.00", "$2.5 million"],
    ["cap it at 250k", "USD 250,000"],
    ["the cap is 250000", "£250,000"],
    ["1.250.000,50 €", "EUR 1,250,000.50"],
    ["CHF 12'500", "12 500 francs"],
    ["Rs. 15 lakh", "₹15,00,000"],
    ["US$75,000", "Seventy-Five Thousand Dollars"],
    ["a fee of $42,000", "42,000"],
    ["人民币50万元", "¥500,000"],
  ],
  email: [["from <Jane.Example@Example.test>", "jane.example@example.test"]],
  phone: [
    ["+1 202 555 0142", "(202) 555-0142"],
    ["2025550142", "202.555.0142"],
    ["+44 (0)20 7946 0142", "020 7946 0142"],
    ["+33 1 99 00 01 42", "+33 1 99 00 01 42"],
    ["call me on 555-0142", "555-0142"],
  ],
  address: [
    ["at 12 Example Street", "12 Example St., Suite 400, Springfield, IL 00000"],
    ["they moved to 12 example road", "12 Example Road, London ZZ1 1ZZ"],
    ["100 N. Fictional Way", "100 North Fictional Way"],
    ["Beispielstr. 5", "Beispielstraße 5, 00000 Musterstadt"],
    ["8, rue de l'Exemple", "8 rue de l’Exemple, 75000 Paris"],
    ["PO Box 1234", "P.O. Box 1234"],
  ],
  matter_number: [
    ["Matter No. 10042-0007", "10042.0007"],
    ["our ref: JE/FIC/0042", "JE/FIC/0042"],
    ["in 1:31-cv-01234 (ABC)", "1:31-cv-01234"],
    ["see ex-2031-0042", "EX-2031-0042"],
  ],
};

describe.each(Object.entries(SAME_THING))("a value of the kind %s", (kind, cases) => {
  it.each(cases)("in %j is found as %j", (source, written) => {
    expect(flagged(`Check (${written}) first.`, source)).toEqual([`${kind}: ${written}`]);
  });

  it.each(cases)("is not flagged when the sources lack it (%#)", (_source, written) => {
    const others = "9 June 2029, $17, x@example.test, 202-555-0199, 3 Other Road, matter 99999";
    expect(flagged(`Check (${written}) first.`, others)).toEqual([]);
  });
});

it("groups the formats of one value, and parts different values", () => {
  const skill =
    "Pay $1.5m (1,500,000 dollars) by 4 March 2031 (2031-03-04) or $20 by 5 March 2031.";
  expect(flagged(skill)).toEqual([
    "amount: $1.5m | 1,500,000 dollars",
    "date: 4 March 2031 | 2031-03-04",
    "amount: $20",
    "date: 5 March 2031",
  ]);
});

it("takes an email address whole, and not the name in it", () => {
  expect(flagged("Fictiva Ltd is at legal@fictiva.test.")).toEqual([
    "party: Fictiva Ltd",
    "email: legal@fictiva.test",
  ]);
});

it.each([
  "Give 30 days' notice within twelve (12) months, for 2 years.",
  "Clause 12 may apply, as may section 4.2.10, in version 1.10.12.",
  "Regulation (EU) 2016/679 of 27 April 2016, 15 U.S.C. § 1125, ISO 27001 and Case C-311/18.",
  "Read $1 and the 401k plan in under 10,000 words or 200k tokens, for 2024-2025.",
  "There are 3 ways to court, and 2 Supreme Court cases, 10 miles down the road.",
])("finds no value in %j", (text) => {
  expect(flagged(text)).toEqual([]);
});
