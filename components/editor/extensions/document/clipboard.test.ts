import { describe, expect, test } from "vitest";
import { markedText } from "../testing";
import { selectedMarkdown } from "./editing/copying";
import { deleteSelection } from "./editing/deleting";
import { intoDocument } from "./editing/pasting";
import { KEY, stateAfter } from "./testing";

const HEAD = "| A | B | C |\n|:--|--:|---|\n";
const paste = (markdown: string) => intoDocument({ text: "plain", markdown });

describe("what is cut pastes back as it was", () => {
  test.each([
    "a «{{the_party}} and `reference/fees.md`[^1]» b",
    "a «[fees](reference/fees.md) &sect; \\*x\\* ![plan](p.png)» b",
    "a «b\nc» d",
    "- a «b\n  c» d",
    "a «b\r\nc» d\r\n",
    "**a**«: *b* c» d",
    "One «two.\n\nThree» four.",
    "x\n\n«\\# of days\n\n1\\. Scope»\n\ny",
    "x\n\n«a[^1]\n\n[^1]: Note»\n\ny",
    "x\n\n«a\n\n---\n\n```json\n{}\n```\n\n- [x] b»\n\ny",
    `x\n\n## «Fees\n\n${HEAD}| a | b | c» |\n\ny`,
    `x\r\n\r\n## «Fees\r\n\r\n|A|B|\r\n|-|-|\r\n|a|b»|\r\n\r\ny`,
    `x\n\n| «A | B |\n|--|--|\n| a | b» |\n\ny`,
    `x\n\n| «A | B |\n|--|--|\n| a | b |\n\nz»\n\ny`,
    `x\n\n${HEAD}| a | «b | c |\n| d | e» | f |`,
    `x\n\n${HEAD}| a | «b | c\\|d<br>e» |`,
    "x\n\n1. «a\n   - (a) b\n   - (b) c\n2. d\n   - e»\n3. f",
    "1. a\n   - 1.1 b\n     - (a) «c\n       - (i) d\n     - (b) e»\n     - (c) f",
    "x\n\n- 8.2 «a\n  - (a) b\n\nz»\n\ny",
    "1. a «b\n2. c» d",
    "1. a\n   - 1.1 b\n     - (a) «c\n   - 1.2 d\n     - (a) e\n2. f»\n3. g",
  ])("%j", (marked) => {
    const before = stateAfter(marked);
    const after = stateAfter(marked, deleteSelection, paste(selectedMarkdown(before)));
    expect(after.doc.toString()).toBe(before.doc.toString());
  });
});

test.each([
  ["## a«b\n\n**c»d**", "## b\n\n**c**"],
  ["## a«\n\n- b»", "- b"],
  ["1. «a\n2. »b", "1. a"],
  ["x «# y»", "\\# y"],
  ["a« »b", ""],
  ["x«x\n\n```js\na\nb»b\n```", "x\n\n```\na\nb\n```"],
  [`${HEAD}| a | b | c«c |\n\ny»y`, "| c |\n| - |\n\ny"],
])("copying %j takes only what is selected", (marked, markdown) => {
  expect(selectedMarkdown(stateAfter(marked))).toBe(markdown);
});

test("a big table pasted into a cell fills the cells from there", () => {
  const rows = Array.from({ length: 500 }, (_, row) => `| a${row} | b${row} | c${row} |`);
  const table = rows.toSpliced(1, 0, "| - | - | - |").join("\n");
  const { doc } = stateAfter(`${HEAD}| ‸ |\n\nEnd`, paste(table));
  expect(doc.toString()).toBe(`${HEAD}${rows.join("\n")}\n\nEnd`);
});

test.each([
  ["a[^1]\n\n‸[^1]: Note", "x", "a[^1]\n\n[^1]: x‸Note"],
  ["a[^1]‸\n\n[^1]: Note", KEY.delete, "a[^1]\n\n‸[^1]: Note"],
  [`x«x\n\n${HEAD}| a | b | c» |\n\ny`, KEY.backspace, "x‸\n\ny"],
  [`x«x\n\n${HEAD}| a | b | c» |\n\ny`, "z", "xz‸\n\ny"],
  [`x\n\n| «A |\n| - |\n\ny»y`, KEY.backspace, "x\n\n‸y"],
])("a table or a footnote in %j stays whole or goes whole", (before, action, after) => {
  expect(markedText(stateAfter(before, action))).toBe(after);
});
