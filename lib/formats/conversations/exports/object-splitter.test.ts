import fc from "fast-check";
import { expect, it } from "vitest";
import { ObjectSplitter } from "./object-splitter";

it("gives each object of a list, wherever the chunks end", () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}[]"\\, a😀') });
  const objects = fc.array(
    fc.dictionary(text, fc.oneof(text, fc.dictionary(text, fc.array(text)))),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(objects, fc.integer({ min: 1, max: 40 }), (items, size) => {
      const chunks = JSON.stringify(items).match(new RegExp(`.{1,${size}}`, "g"))!;
      const splitter = new ObjectSplitter();
      expect(chunks.flatMap((chunk) => [...splitter.split(chunk)])).toEqual(
        items.map((item) => JSON.stringify(item)),
      );
      expect(splitter.isInsideObject).toBe(false);
    }),
    { seed: 20310304, numRuns: 60 },
  );
});
