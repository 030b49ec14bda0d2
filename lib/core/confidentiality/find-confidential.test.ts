import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Finding, findConfidential } from ".";
import { replaceFinding } from "./replace-finding";

const CLAUSE = `The supplier shall keep the goods insured at its own cost until delivery, and shall
pay to Fictiva Ltd on demand any sum that it recovers from an insurer for goods that were lost or
damaged on the way to the warehouse`;

function inDocument(parts: string[], document: string): Finding[] {
  return findConfidential(parts, { messages: [], documents: [document] });
}

describe("a passage", () => {
  const plain = CLAUSE.replace("Fictiva Ltd", "the buyer");

  it("is found whatever its case and line breaks", () => {
    const copy = plain.toUpperCase().replaceAll("\n", "\n> ");
    expect(inDocument([`For example: ${copy}. Then stop.`], plain)).toMatchObject([
      { kind: "passage", text: copy },
    ]);
  });

  it("is not a stock phrase, nor a copy of the chat", () => {
    expect(inDocument([plain.slice(0, 90)], plain)).toEqual([]);
    expect(findConfidential([plain], { messages: [plain], documents: [] })).toEqual([]);
  });

  it("leaves a name in it as a finding, and is still found once that is replaced", () => {
    const [passage, party] = inDocument([CLAUSE], CLAUSE);
    expect(passage).toMatchObject({ kind: "passage", text: CLAUSE });
    expect(party).toMatchObject({ kind: "party", text: "Fictiva Ltd" });
    const replaced = replaceFinding([CLAUSE], party!, "{{party_name}}");
    expect(inDocument(replaced, CLAUSE)).toMatchObject([{ kind: "passage", text: replaced[0] }]);
  });

  it("is replaced whole, once for each copy", () => {
    const parts = [`${CLAUSE}. Here is that very same clause once more, in full: ${CLAUSE}.`];
    expect(replaceFinding(parts, inDocument(parts, CLAUSE)[0]!, "[Passage]")).toEqual([
      "[Passage]. Here is that very same clause once more, in full: [Passage].",
    ]);
  });
});

it("replaces a finding in every part, and keeps possessives", () => {
  const parts = ["😀 Fictiva review", "Nothing here", "Fictiva Ltd's cap"];
  const [party] = inDocument(parts, CLAUSE);
  expect(replaceFinding(parts, party!, "$& {{party_name}}")).toEqual([
    "😀 $& {{party_name}} review",
    "Nothing here",
    "$& {{party_name}}'s cap",
  ]);
});

it("suggests names that the skill does not use yet", () => {
  const findings = inDocument(
    ["{{party_name}} and [Party 2] pay Fictiva $50 or $60."],
    "Fictiva Ltd, $50, $60",
  );
  expect(findings.map(({ inputName, standIn }) => [inputName, standIn])).toEqual([
    ["party_name_3", "[Party 3]"],
    ["amount", "[Amount]"],
    ["amount_2", "[Amount 2]"],
  ]);
});

it("gives ordered occurrences that never overlap, and distinct input names", () => {
  const fragment = fc.constantFrom(
    ...[CLAUSE, "Fictiva", "Traders", ", Inc.", "Ms ", "Jane", "4 March", "2031", "$", "2,500"],
    ...["@example.test", "202-555-0142", "12 Example Road", "matter ", "😀", "有限公司", "示例"],
    ...[" ", " ", "\n", "-", "(", ")", '"', "'s", "."],
  );
  const text = fc.array(fragment, { maxLength: 25 }).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(fc.array(text, { maxLength: 3 }), (parts) => {
      const findings = findConfidential(parts, { messages: [], documents: parts });
      expect(new Set(findings.map(({ inputName }) => inputName)).size).toBe(findings.length);
      const ends = parts.map(() => 0);
      const places = findings.flatMap(({ occurrences }) => occurrences);
      for (const { part, from, to } of places.sort((a, b) => a.from - b.from)) {
        expect(from).toBeGreaterThanOrEqual(ends[part]!);
        expect(to).toBeGreaterThan(from);
        expect(parts[part]!.slice(from, to).isWellFormed()).toBe(true);
        expect(to).toBeLessThanOrEqual(parts[part]!.length);
        ends[part] = to;
      }
    }),
    { seed: 20310304, numRuns: 150 },
  );
});
