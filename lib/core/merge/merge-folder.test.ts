import fc from "fast-check";
import { expect, test } from "vitest";
import { composeSkill, parseSkill } from "@/lib/core/skill-file";
import { mergeFolder, redlineByLine, type Side, withNamesOf } from ".";

// Every edit writes a word found nowhere else, so it can be looked for in the result.

const SLOTS = [
  "description",
  "author",
  "body0",
  "body1",
  "body2",
  "body3",
  "a0",
  "a1",
  "b0",
  "new0",
];
const store = {
  readText: async ({ key }: { key: string }) => key,
  holdText: (path: string, key: string) => ({ path, key, size: key.length }),
};

interface Edits {
  slots: string[];
  deletesB: boolean;
}

const edits: fc.Arbitrary<Edits> = fc.record({ slots: fc.subarray(SLOTS), deletesB: fc.boolean() });
const choices = fc.infiniteStream(fc.constantFrom<Side>("mine", "theirs"));

function folder(who: string, { slots, deletesB }: Edits) {
  const word = (slot: string) => (slots.includes(slot) ? `${who}_${slot}` : slot);
  // Two slots to a line, as in a legal paragraph.
  const line = (a: string, b: string) => `First ${word(a)} and, much later on, ${word(b)} too.\n`;
  const fields = { name: "a", description: word("description"), author: word("author") };
  return {
    source: composeSkill(fields, `${line("body0", "body1")}\n${line("body2", "body3")}`),
    files: [
      store.holdText("a.md", line("a0", "a1")),
      ...(deletesB ? [] : [store.holdText("b.md", word("b0"))]),
      ...(slots.includes("new0") ? [store.holdText("new.md", word("new0"))] : []),
    ],
  };
}

const base = folder("", { slots: [], deletesB: false });
const spelt = ({ source, files }: typeof base) =>
  [source, ...files.map(({ key }) => key)].join("\n");
const sorted = ({ source, files }: typeof base) => ({
  source,
  files: files.toSorted((a, b) => a.path.localeCompare(b.path)),
});

test("an edit is either in the result, or was shown in a conflict and chosen against", async () => {
  const property = fc.asyncProperty(edits, edits, choices, async (myEdits, theirEdits, stream) => {
    const sides = { mine: folder("mine", myEdits), theirs: folder("theirs", theirEdits) };
    const merge = await mergeFolder({ base, ...sides }, store);
    const chosen = merge.conflicts.map(() => stream.next().value as Side);
    const result = merge.resolve(chosen);

    for (const side of ["mine", "theirs"] as const) {
      const lost = merge.conflicts.filter((_conflict, index) => chosen[index] !== side);
      const accountedFor = spelt(result) + lost.map((conflict) => conflict[side]).join("\n");
      const lostB = lost.some(({ label }) => label === "b.md");
      for (const word of spelt(sides[side]).match(/(mine|theirs)_\w+/g) ?? []) {
        if (!(lostB && word.endsWith("_b0"))) expect(accountedFor).toContain(word);
      }
      if ({ mine: myEdits, theirs: theirEdits }[side].deletesB && !lostB) {
        expect(result.files.map(({ path }) => path)).not.toContain("b.md");
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 120 });
});

test("merging the same changes a second time changes nothing, and asks nothing new", async () => {
  const property = fc.asyncProperty(edits, edits, choices, async (myEdits, theirEdits, stream) => {
    const theirs = folder("theirs", theirEdits);
    const first = await mergeFolder({ base, mine: folder("mine", myEdits), theirs }, store);
    const once = first.resolve(first.conflicts.map(() => stream.next().value));

    const again = await mergeFolder({ base, mine: once, theirs }, store);
    expect(again.conflicts.length).toBeLessThanOrEqual(first.conflicts.length);
    expect(sorted(again.resolve(again.conflicts.map(() => "mine")))).toEqual(sorted(once));
  });
  await fc.assert(property, { seed: 2, numRuns: 120 });
});

test("names are put back without touching anything else", () => {
  const original = composeSkill({ name: "lease", description: "Old." }, "Body");
  const fork = composeSkill({ name: "my-lease", title: "Mine", description: "New." }, "Body");
  expect(parseSkill(withNamesOf(original, fork)).fields).toMatchObject({
    name: "lease",
    title: "",
    description: "New.",
  });
  expect(withNamesOf(original, original)).toBe(original);
});

test("a redline's lines spell both texts, and only those with a mark count as changed", () => {
  const text = fc.string({ unit: fc.constantFrom("a ", "b ", "c", "\n", "\n\n") });
  const property = fc.property(text, text, (before, after) => {
    const lines = redlineByLine(before, after);
    const without = (kind: string) =>
      lines
        .flatMap(({ runs }) => runs.filter((run) => run.kind !== kind).map((run) => run.text))
        .join("");
    expect([without("added"), without("removed")]).toEqual([before, after]);
    expect(lines.some(({ changed }) => changed)).toBe(before !== after);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});
