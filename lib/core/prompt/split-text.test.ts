import fc from "fast-check";
import { expect, test } from "vitest";
import { splitText } from "./split-text";
import { estimateTokens } from "./tokens";

test("every part fits, and every word is whole in one", () => {
  const pieces = fc.array(fc.constantFrom(" ", "\n", " 契約😀 ", " the term "), {
    minLength: 1,
    maxLength: 900,
    size: "max",
  });
  fc.assert(
    fc.property(pieces, fc.integer({ min: 200, max: 900 }), (gaps, tokens) => {
      const parts = splitText(gaps.map((gap, index) => `<${index}>${gap}`).join(""), tokens);
      expect(parts.every((part) => estimateTokens(part) <= tokens && part.isWellFormed())).toBe(
        true,
      );
      expect(new Set(parts.flatMap((part) => part.match(/<\d+>/g))).size).toBe(gaps.length);
    }),
    { seed: 11, numRuns: 30 },
  );
});
