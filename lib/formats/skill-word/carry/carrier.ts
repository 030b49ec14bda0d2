import { applyEdits, type TextEdit, type TextRange } from "@/lib/core/skill-file";
import type { Look, Span } from "../blocks";
import type { Words } from "../layout/units";
import { carryWords } from "./carry-words";
import { spell, type Surroundings } from "./spell";
import { lettersFrom, tokensOf } from "./tokens";

export interface Spot extends Omit<Surroundings, "referTo"> {
  /** What Word does to all the words here, such as the bold of a heading. */
  unseen?: Look;
}

/** The notes of one part, as the returned file numbers them. */
export interface NoteLabels {
  /** Its index among the part's own notes, or a higher number if it is new to the part. */
  indexOf: (returnedNote: number) => number;
  referTo: Surroundings["referTo"];
}

/** Carries words from a returned file into one of a skill's texts. */
export class Carrier {
  constructor(
    readonly source: string,
    readonly newline: string,
    private readonly notes: NoteLabels,
  ) {}

  edits(words: Words, returned: readonly Span[], spot: Spot): TextEdit[] {
    const surroundings = { ...spot, referTo: this.notes.referTo };
    return carryWords(this.source, words, this.lettersOf(returned, spot), surroundings);
  }

  /** For words that the source does not have. */
  write(returned: readonly Span[], spot: Spot): string {
    const all = this.lettersOf(returned, spot);
    const letters = spot.kind === "code" ? all : tokensOf(all).flatMap((token) => token.letters);
    return spell(letters, { ...spot, referTo: this.notes.referTo });
  }

  /** Some of the source, with those of the edits that lie in it. */
  edited({ from, to }: TextRange, edits: readonly TextEdit[]): string {
    const inside = edits
      .filter((edit) => edit.from >= from && edit.to <= to)
      .map((edit) => ({ ...edit, from: edit.from - from, to: edit.to - from }));
    return applyEdits(this.source.slice(from, to), inside);
  }

  private lettersOf(spans: readonly Span[], { unseen }: Spot): Span[] {
    return lettersFrom(spans, unseen).map((letter) =>
      letter.note === undefined ? letter : { ...letter, note: this.notes.indexOf(letter.note) },
    );
  }
}
