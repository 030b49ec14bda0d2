import {
  markupIn,
  readText,
  spellLine,
  spellText,
  tidyText,
} from "@/lib/core/skill-file/rules/spelling";

/** A bullet's new text, keeping any bold words or line ends that its author gave the rest of it. */
export function respell(spelt: string, newText: string): string {
  const [before, after] = [readText(spelt), tidyText(newText)];
  if (spelt === spellText(before) || before === "") return spellText(after);

  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head += 1;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;

  const markup = markupIn(spelt);
  const placeOf = (offset: number): number =>
    markup.reduce((at, { from, to }) => (from <= at ? at + to - from : at), offset);
  const from = placeOf(head);
  const to = head + tail === before.length ? from : placeOf(before.length - tail - 1) + 1;
  const inserted = after.slice(head, after.length - tail);
  const spliced = spelt.slice(0, from) + spellLine(inserted) + spelt.slice(to);
  return !inserted.includes("\n") && readText(spliced) === after ? spliced : spellText(after);
}
