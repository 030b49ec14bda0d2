import { EditorState, type StateCommand } from "@codemirror/state";
import { describe, expect, it } from "vitest";
import { toggleBold, toggleItalic } from "./commands/emphasis";
import { insertBlock, insertTable } from "./commands/insert-block";
import {
  toggleBulletList,
  toggleHeading,
  toggleNumberedList,
  toggleQuote,
  toggleSubheading,
} from "./commands/line-style";
import { insertLink } from "./commands/link";
import { formattingKeymap } from "./formatting";
import { markedText, stateOf } from "./testing";

function describeCommand(name: string, command: StateCommand, cases: [string, string][]) {
  describe(name, () => {
    it.each(cases)("turns %j into %j", (before, after) => {
      let state = stateOf(before);
      command({ state, dispatch: (transaction) => (state = transaction.state) });
      expect(markedText(state)).toBe(after);
    });
  });
}

describeCommand("toggleBold", toggleBold, [
  ["a «b» c", "a **«b»** c"],
  ["a «b »c", "a **«b** »c"],
  ["a **«b»** c", "a «b» c"],
  ["a «**b**» c", "a «b» c"],
  ["a __«b»__ c", "a «b» c"],
  ["no‸tice", "**no‸tice**"],
  ["**no‸tice**", "no‸tice"],
  ["a ‸", "a **‸**"],
  ["a **‸**", "a ‸"],
  ["**done‸**", "**done**‸"],
  ["**done ‸**", "**done** ‸"],
  ["**done**‸", "**done‸**"],
  ["**a‸ b**", "a‸ **b**"],
  ["**a «b» c**", "**a** «b» **c**"],
  ["**a «b», c**", "**a** «b», **c**"],
  ["«a **b** c»", "**«a b c»**"],
  ["**a «b** c»", "**a «b c»**"],
  ["«a *b» c*", "**«a *b» c***"],
  ["`a «b»`", "**`a «b»`**"],
  ["8.2«(b)»", "**8.2«(b)»**"],
  ["«- a\r\n\r\n## b\r\n»c", "«- **a**\r\n\r\n## **b**\r\n»c"],
  ["«**a**\nb»", "«**a**\n**b»**"],
  ["«| a | b |\n| - | - |»", "«| **a** | **b** |\n| - | - |»"],
  ["a \r‸\nb", "a **‸**\r\nb"],
]);

describeCommand("toggleItalic", toggleItalic, [
  ["**«a»**", "***«a»***"],
  ["***«a»***", "**«a»**"],
  ["«***a***»", "«**a**»"],
  ["**‸**", "***‸***"],
  ["***‸***", "**‸**"],
]);

describeCommand("toggleHeading", toggleHeading, [
  ["‸", "## ‸"],
  ["Sco‸pe", "## Sco‸pe"],
  ["## Sco‸pe", "Sco‸pe"],
  ["### Sco‸pe", "## Sco‸pe"],
  ["- Scope‸\r\n", "## Scope‸\r\n"],
]);

describeCommand("toggleSubheading", toggleSubheading, [["## a‸", "### a‸"]]);

describeCommand("toggleBulletList", toggleBulletList, [
  ["«a\n\nb\n»c", "- «a\n\n- b\n»c"],
  ["- «a\nb»", "- «a\n- b»"],
  ["- «a\n- b»", "«a\nb»"],
  ["> 1. a‸", "> - a‸"],
  ["‸\r\n", "- ‸\r\n"],
  ["**a**‸", "- **a**‸"],
]);

describeCommand("toggleNumberedList", toggleNumberedList, [
  ["- «a\n  - b\n- c\n  - d»", "1. «a\n   1. b\n2. c\n   1. d»"],
  ["4. a\nb‸", "4. a\n5. b‸"],
  ["1. a‸", "a‸"],
  ["8.2 Fees‸", "1. 8.2 Fees‸"],
]);

describeCommand("toggleQuote", toggleQuote, [
  ["«a\n\n- b»", "> «a\n>\n> - b»"],
  ["> «a\n>\n> b»", "«a\n\nb»"],
  ["‸", "> ‸"],
]);

describeCommand("insertLink", insertLink, [
  ["‸", "[«link text»](https://)"],
  ["see «the Act »now", "see [the Act](«https://») now"],
  ["A‸ct", "[Act](«https://»)"],
  ["«https://example.com»", "[«link text»](https://example.com)"],
  ["[A‸ct](a.md)", "[Act](«a.md»)"],
]);

describeCommand("insertBlock", insertBlock("X\nY\n"), [
  ["‸", "X\nY‸"],
  ["a‸b\nc", "ab\n\nX\nY‸\n\nc"],
  ["«a»\n\nc", "a\n\nX\nY‸\n\nc"],
  ["a\n‸\nc", "a\n\nX\nY‸\n\nc"],
  ["a\n\n‸c", "a\n\nX\nY‸\n\nc"],
  ["a‸\r\nc", "a\r\n\r\nX\r\nY‸\r\n\r\nc"],
  ["| a‸ |\n| - |", "| a |\n| - |\n\nX\nY‸"],
]);

describeCommand("insertTable", insertTable, [
  ["a‸", "a\n\n| «Column 1» | Column 2 |\n| --- | --- |\n|  |  |\n|  |  |"],
]);

it("leaves a read-only document alone", () => {
  const state = stateOf("«a»", EditorState.readOnly.of(true));
  expect(toggleBold({ state, dispatch: () => expect.unreachable() })).toBe(false);
});

it("binds Word's shortcuts", () => {
  expect(formattingKeymap.map(({ key, run }) => [key, run])).toEqual([
    ["Mod-b", toggleBold],
    ["Mod-i", toggleItalic],
    ["Mod-k", insertLink],
  ]);
});
