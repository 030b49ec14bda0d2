import { history, undo } from "@codemirror/commands";
import { EditorState, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { describe, expect, it } from "vitest";
import { mayConvert, richPaste } from "./paste";
import { pasteThenConvert } from "./pending-paste";
import { markedText, stateOf } from "./testing";

function editorOf(marked: string) {
  const editor = {
    state: stateOf(marked, richPaste(), history()),
    dispatch(transaction: Transaction) {
      editor.state = transaction.state;
    },
  };
  return editor;
}

describe("pasteThenConvert", () => {
  it.each([
    ["a «b»c", "x ", "**x**", "a **x** ‸c"],
    ["a‸b", "x", "## x", "a\n\n## x\n\n‸b"],
    ["a\r\n‸", "x\ny", "- x\n- y", "a\r\n\r\n- x\r\n- y‸"],
    ["a\n- ‸", "x\ny", "- x\n- y", "a\n- x\n- y‸"],
    ["‸", "x", null, "x‸"],
  ])("pastes into %j", async (before, text, markdown, after) => {
    const editor = editorOf(before);
    await pasteThenConvert(editor, text, async () => markdown);
    expect(markedText(editor.state)).toBe(after);
    undo(editor);
    expect(markedText(editor.state)).toBe(before);
  });

  it.each([
    ["before it", 0, "!a **term**‸"],
    ["after it", 6, "a **term**‸!"],
    ["inside it", 4, "a te!rm‸"],
  ])("keeps what is typed %s meanwhile", async (_name, from, expected) => {
    const editor = editorOf("a ‸");
    const pasting = pasteThenConvert(editor, "term", async () => "**term**");
    editor.dispatch(editor.state.update({ changes: { from, insert: "!" } }));
    await pasting;
    expect(markedText(editor.state)).toBe(expected);
  });

  it("keeps two pastes apart", async () => {
    const editor = editorOf("‸");
    await Promise.all([
      pasteThenConvert(editor, "a ", async () => "*a*"),
      pasteThenConvert(editor, "b", async () => "**b**"),
    ]);
    expect(markedText(editor.state)).toBe("*a* **b**‸");
  });

  it("does not bring back a paste that was undone", async () => {
    const editor = editorOf("a‸");
    const pasting = pasteThenConvert(editor, "b", async () => "**b**");
    undo(editor);
    await pasting;
    expect(markedText(editor.state)).toBe("a‸");
  });

  it("keeps the plain text when the converter cannot be loaded", async () => {
    const editor = editorOf("‸");
    await pasteThenConvert(editor, "term", () => Promise.reject(new Error("Offline")));
    expect(markedText(editor.state)).toBe("term‸");
  });
});

it.each([
  ["prose", stateOf("```\na\n```\n‸"), "x", true, true],
  ["a code fence", stateOf("```\r\n‸\r\n```"), "x", true, false],
  ["a SKILL.md", stateOf("‸"), "---\nname: a", true, false],
  ["a place that is ruled out", stateOf("‸"), "x", false, false],
  ["a read-only editor", stateOf("‸", EditorState.readOnly.of(true)), "x", true, false],
])("decides whether to convert for %s", (_name, state, text, applies, expected) => {
  expect(mayConvert(state, text, () => applies)).toBe(expected);
});

it("gives pasted text LF line ends and no NULs", () => {
  const { state } = editorOf("");
  const [filter] = state.facet(EditorView.clipboardInputFilter);
  expect(filter?.("a\r\nb\rc\0\n", state)).toBe("a\nb\nc\n");
});
