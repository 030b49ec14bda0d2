import type { EditorState } from "@codemirror/state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { selectedMarkdown } from "./editing/copying";
import { deleteSelection } from "./editing/deleting";
import { insertTable } from "./editing/paragraphs";
import { intoDocument } from "./editing/pasting";
import { toggleQuotation } from "./editing/quotations";
import { insertFile, insertInput, selectedLink, setLink } from "./editing/references";
import type { Step } from "./editing/steps";
import { setHeading, toggleList } from "./editing/styles";
import { addColumn, addRow, deleteColumn, deleteRow } from "./editing/tables";
import { blocksIn } from "./reading/blocks";
import { positionOf } from "./reading/caret";
import { glyphsOf, textOf } from "./reading/glyphs";
import { KEY, stateAfter } from "./testing";

const SETTINGS = { seed: 20_261_231, numRuns: 200 };

/** Written in many hands, so that any tidying would show. */
const BLOCKS = [
  "Pay __rent__ and *rates* (if **any**), `now`.",
  "A line with  \nno end\\\nand _one\nmore_ &sect; 2\\*3[^1]",
  "## Fees *due* ##",
  "Title\n=====",
  "3) Three\n7) Seven **days**\n   * (a) Rent\n   * (b) Rates\n     again",
  "+   Wide\n\n    Second\n+   [x] Done",
  "1. One\n    - 1.1 Two\n        - (i) Three\n2. Four",
  "> Quoted [words](https://example.com 'T')\n>\n> - Item {{party}}",
  "| A   |   B |\n|:----|----:| \n| a\\|b | **c**<br>d |\n| short |",
  "A | B\r\n--|--\r\none | two\r",
  '```json\n{ "a": *1* }\n```',
  "<note a_b> [Party] ***both*** ~~gone~~",
];

/** Around the text that is edited. None of it may change. */
const ABOVE = "#  Kept  #\n\n* a\n* b\n\n5. c\n9. d\n\n|x|y\n|-|-\n\nEnd __of__ it.\n\n___\n\n";
const BELOW = "\n\n___\n\n1. e\n1. f\n\n\n\ntrailing   \n";

const blocksOf = (state: EditorState) =>
  blocksIn(state, { from: ABOVE.length, to: state.doc.length - BELOW.length });

/** What the reader sees of each block, without the spaces. */
const wordsOf = (state: EditorState) =>
  blocksOf(state).map((block) => glyphsOf(state, block).map(textOf).join("").replace(/\s/g, ""));

const selections = fc
  .tuple(
    fc.array(fc.constantFrom(...BLOCKS), { minLength: 1, maxLength: 3 }),
    fc.nat(),
    fc.oneof(fc.constant(0), fc.nat(40)),
  )
  .map(([blocks, start, length]) => {
    const text = ABOVE + ["First.", ...blocks].join("\n\nBetween.\n\n") + BELOW;
    const state = stateAfter(text);
    let seen = "";
    const spots = blocksOf(state).flatMap((block) => {
      const glyphs = glyphsOf(state, block);
      return [undefined, ...glyphs].map((glyph, index) => {
        seen += glyph ? textOf(glyph).trim() : "";
        return { pos: positionOf({ block, glyphs, index }), seen };
      });
    });
    const from = spots[start % spots.length]!;
    const to = spots[Math.min(spots.length - 1, (start % spots.length) + length)]!;
    const selected = from === to ? "‸" : `«${text.slice(from.pos, to.pos)}»`;
    const marked = text.slice(0, from.pos) + selected + text.slice(to.pos);
    return { marked, head: from.seen, tail: seen.slice(to.seen.length), seen };
  });

function edited(marked: string, action: string | Step) {
  const state = stateAfter(marked, action);
  const text = state.doc.toString();
  expect(text.slice(0, ABOVE.length)).toBe(ABOVE);
  expect(text.slice(-BELOW.length)).toBe(BELOW);
  return state;
}

const FORMATS: Record<string, Step> = {
  bold: KEY.bold,
  italic: KEY.italic,
  text: setHeading(0),
  heading: setHeading(2),
  bullets: toggleList("bullets"),
  numbers: toggleList("numbers"),
  quotation: toggleQuotation,
  indent: KEY.tab,
  outdent: KEY.shiftTab,
  link: (state) => setLink({ ...selectedLink(state), address: "https://example.org" })(state),
  table: insertTable,
  rowAbove: addRow(-1),
  rowBelow: addRow(1),
  columnLeft: addColumn(-1),
  columnRight: addColumn(1),
};

test("a toolbar command changes no word, shows no mark, and leaves the rest byte for byte", () => {
  fc.assert(
    fc.property(selections, fc.constantFrom(...Object.keys(FORMATS)), ({ marked, seen }, name) => {
      expect(wordsOf(edited(marked, FORMATS[name]!)).join("")).toBe(seen);
    }),
    SETTINGS,
  );
});

test("bold and italics change no byte outside the selected paragraphs and cells", () => {
  fc.assert(
    fc.property(selections, fc.constantFrom(KEY.bold, KEY.italic), ({ marked }, command) => {
      const before = stateAfter(marked);
      const after = edited(marked, command);
      const blocks = blocksIn(before, before.selection.main);
      const [from, to] = [blocks[0]!.from, blocks.at(-1)!.to];
      expect(after.doc.lines).toBe(before.doc.lines);
      expect(after.sliceDoc(0, from)).toBe(before.sliceDoc(0, from));
      expect(after.doc.toString().endsWith(before.sliceDoc(to))).toBe(true);
    }),
    SETTINGS,
  );
});

test("typing, deleting and Enter replace what is seen in the selection, and nothing else", () => {
  const actions: [string | Step, string][] = [
    ...[..."x*_|#<[]`\\~&> "].map((character): [string, string] => [character, character.trim()]),
    [KEY.enter, ""],
    [KEY.shiftEnter, ""],
    [insertInput("side"), "{{side}}"],
  ];
  fc.assert(
    fc.property(selections, fc.nat(actions.length - 1), ({ marked, head, tail }, index) => {
      const [action, added] = actions[index]!;
      expect(wordsOf(edited(marked, action)).join("")).toBe(head + added + tail);
    }),
    SETTINGS,
  );
});

test("what is copied holds the words that were selected, and pastes elsewhere with no mark", () => {
  fc.assert(
    fc.property(selections, ({ marked, head, tail, seen }) => {
      const markdown = selectedMarkdown(stateAfter(marked));
      fc.pre(markdown !== "");
      const pasted = edited(`${ABOVE}A\n\n‸${BELOW}`, intoDocument({ text: "", markdown }));
      expect(wordsOf(pasted).slice(1).join("")).toBe(
        seen.slice(head.length, seen.length - tail.length),
      );
      expect(wordsOf(edited(marked, deleteSelection)).join("")).toBe(head + tail);
    }),
    { ...SETTINGS, numRuns: 120 },
  );
});

test("nothing done in a cell moves the words of another cell", () => {
  const inCell = selections.filter(({ marked }) => {
    const state = stateAfter(marked);
    const [block, ...others] = blocksIn(state, state.selection.main);
    return block?.cell !== undefined && others.length === 0 && state.selection.main.to <= block.to;
  });
  const actions = ["|", "\\", "- ", KEY.enter, KEY.backspace, KEY.delete, insertFile("a|b.md")];
  fc.assert(
    fc.property(inCell, fc.nat(actions.length - 1), ({ marked }, index) => {
      const before = stateAfter(marked);
      const own = blocksOf(before).findIndex(({ to }) => to >= before.selection.main.to);
      const others = (state: EditorState) => wordsOf(state).toSpliced(own, 1);
      expect(others(edited(marked, actions[index]!))).toEqual(others(before));
      for (const removal of [deleteRow, deleteColumn]) edited(marked, removal);
    }),
    { ...SETTINGS, numRuns: 40 },
  );
});
