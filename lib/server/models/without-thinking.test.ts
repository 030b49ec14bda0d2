import { expect, test } from "vitest";
import { withoutThinking } from "./without-thinking";

test.each([
  ["\n<think>Is 1 < 2? </thin</think>\n\nSign it. ", "Sign it. "],
  ["<think></think>Yes <think>and</think> no", "Yes <think>and</think> no"],
  ["<think>Cut off", ""],
  ["<thin ice> is a <think> tag <", "<thin ice> is a <think> tag <"],
])("%j says %j, however it is cut into pieces", (sent, said) => {
  for (let size = 1; size <= sent.length; size++) {
    const pieces = sent.match(new RegExp(`[^]{1,${size}}`, "g"))!;
    expect(pieces.map(withoutThinking()).join("")).toBe(said);
  }
});
