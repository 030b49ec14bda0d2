import { expect, it } from "vitest";
import { stateOf } from "../testing";
import { nextEmphasis } from "./editing/emphasis";
import { replacing } from "./input/replacing";
import { documentSyntax } from "./reading/syntax";

it.each([
  ["**30** or 30 days", "30", "45", "**45** or 45 days"],
  ["- non-compete\n- b", "-", " ", "- non compete\n- b"],
  ["| a | b |\n|-|-|\n| x or y | z |", " or ", "|", "| a | b |\n|-|-|\n| x\\|y | z |"],
  ["a **not** b", "not", "", "a  b"],
  ["[rent](https://example.com/rent)", "rent", "fee", "[fee](https://example.com/rent)"],
])("in %j, Replace all changes only the %j that is seen", (text, found, insert, expected) => {
  const changes = [...text.matchAll(new RegExp(found, "g"))].map(({ index }) => ({
    from: index,
    to: index + found.length,
    insert,
  }));
  const state = stateOf(text, documentSyntax, nextEmphasis, replacing);
  expect(state.update({ changes, userEvent: "input.replace.all" }).newDoc.toString()).toBe(
    expected,
  );
});
