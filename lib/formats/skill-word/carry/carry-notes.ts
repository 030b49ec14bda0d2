import type { TextEdit } from "@/lib/core/skill-file";
import { asLines, type WordBlock } from "../blocks";
import type { Part } from "../layout/skill-parts";
import { align } from "./align";
import type { Carrier, NoteLabels, Spot } from "./carrier";
import { wordsOf } from "./tokens";

/** Which of the skill's notes each returned note was, if any. Word numbers them afresh. */
export function matchNotes(
  parts: readonly Part[],
  returned: readonly WordBlock[][],
): ({ part: Part; index: number } | undefined)[] {
  const before = parts.flatMap((part) =>
    part.layout.notes.map(({ words }, index) => ({ part, index, words: wordsOf(words.letters) })),
  );
  const after = returned.map((blocks) => ({ words: wordsOf(asLines(blocks)) }));
  return align(before, after).map((origin) => origin && before[origin.index]);
}

/** The footnotes of one part. Its blocks are carried first, which shows which notes they refer to. */
export class PartNotes implements NoteLabels {
  /** The returned note for each index. */
  private readonly used = new Map<number, number>();
  private readonly labels: string[];

  constructor(
    private readonly part: Part,
    private readonly returned: readonly WordBlock[][],
    private readonly origins: ReturnType<typeof matchNotes>,
  ) {
    this.labels = part.layout.notes.map(({ label }) => label);
  }

  readonly indexOf = (note: number): number => {
    const origin = this.origins[note];
    const known = origin?.part === this.part ? origin.index : undefined;
    const index =
      known ?? [...this.used].find(([, other]) => other === note)?.[0] ?? this.newIndex();
    this.used.set(index, note);
    return index;
  };

  readonly referTo = (index: number): string => `[^${this.labels[index]}]`;

  /** To the definitions that the source has. One that nothing refers to any longer is removed. */
  edits(carrier: Carrier): TextEdit[] {
    return this.part.layout.notes.flatMap(({ from, to, words }, index) => {
      const note = this.returned[this.used.get(index) ?? -1];
      return note ? carrier.edits(words, asLines(note), spotIn(carrier)) : { from, to, insert: "" };
    });
  }

  added(carrier: Carrier): string[] {
    return [...this.used]
      .filter(([index]) => index >= this.part.layout.notes.length)
      .map(([index, note]) => {
        const words = carrier.write(asLines(this.returned[note] ?? []), spotIn(carrier));
        return `${this.referTo(index)}: ${words}`;
      });
  }

  private newIndex(): number {
    let number = this.labels.length + 1;
    while (this.labels.includes(String(number)) || this.part.text.includes(`[^${number}]`))
      number += 1;
    return this.labels.push(String(number)) - 1;
  }
}

function spotIn({ newline }: Carrier): Spot {
  return { kind: "prose", lineBreak: `${newline}${newline}    ` };
}
