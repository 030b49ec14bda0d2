import fc from "fast-check";
import { expect, test } from "vitest";
import { readRange } from "./read-range";

const encode = (text: string) => new TextEncoder().encode(text);

test("pages of any size join up to the whole text, with no character split", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a§契😀\ufeff\n") });
  const property = fc.property(text, fc.integer({ min: 4, max: 12 }), (whole, size) => {
    let joined = "";
    for (let offset: number | null = 0; offset !== null;) {
      const page = readRange(encode(whole), offset, size);
      if ("error" in page) throw new Error(page.error);
      expect(page.returned_bytes).toBe(encode(page.text).length);
      expect(page.returned_bytes).toBeLessThanOrEqual(size);
      joined += page.text;
      offset = page.next_offset_bytes;
    }
    expect(joined).toBe(whole);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  [2, 10, /inside a character\. Use 1\./],
  [1, 3, /too small/],
  [6, 10, /only 5 bytes/],
])("offset %i and at most %i bytes of “a😀” is refused", (offset, size, error) => {
  expect(readRange(encode("a😀"), offset, size)).toEqual({ error: expect.stringMatching(error) });
});
