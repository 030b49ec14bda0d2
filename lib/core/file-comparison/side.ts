import type { Span } from "@/lib/core/confidentiality/types";
import { type Figure, figuresIn } from "./figures";
import { markerLength, withoutMarks } from "./lines";
import { type Row, rowsOf } from "./rows";
import { type Role, roleAfter, wordsIn } from "./words";

/** A passage, and other words for it, such as the position that a rule drew from it. */
interface Gloss extends Span {
  text: string;
}

export interface ComparedText {
  text: string;
  glosses?: Gloss[];
}

export interface PlacedFigure extends Figure {
  role: Role;
  written: string;
}

export interface Sentence {
  row: ReadRow;
  /** Its own. */
  words: string[];
  /** With those of its topic and its glosses. */
  about: Set<string>;
  figures: PlacedFigure[];
}

export interface ReadRow extends Row {
  /** Which of the side’s texts it is in. */
  part: number;
  /** Names its section, among those of all the texts. */
  place: string;
  plain: string;
  topicWords: string[];
  /** For each of its glosses. */
  glossWords: string[][];
  cellWords: string[][];
  sentences: Sentence[];
}

const SENTENCE_END = /(?<=[.;!?]["”’)]?\s)(?<!\b(?:U\.S|No|e\.g|i\.e|vs?|Art|[A-Z])\.\s)|(?<=<br>)/;

/** The files, or the draft, ready to be searched by words. */
export class Side {
  readonly rows: ReadRow[];
  readonly withFigures: Sentence[];
  private readonly sentencesWith = new Map<string, Sentence[]>();
  private readonly sectionsWith = new Map<string, Set<string>>();
  private readonly wordsOfSection = new Map<string, Set<string>>();
  private readonly sentenceCount: number;

  constructor(texts: ComparedText[], counts: (row: Row) => boolean = () => true) {
    this.rows = texts.flatMap(({ text, glosses = [] }, part) => {
      const plain = withoutMarks(text);
      return rowsOf(text)
        .filter(counts)
        .map((row) => readRow(row, part, plain, glosses));
    });
    const sentences = this.rows.flatMap((row) => row.sentences);
    this.sentenceCount = sentences.length;
    for (const sentence of sentences) {
      for (const word of sentence.about) {
        if (!this.sentencesWith.has(word)) this.sentencesWith.set(word, []);
        this.sentencesWith.get(word)?.push(sentence);
        const sections = this.sectionsWith.get(word) ?? new Set();
        this.sectionsWith.set(word, sections.add(sentence.row.place));
        const words = this.wordsOfSection.get(sentence.row.place) ?? new Set();
        this.wordsOfSection.set(sentence.row.place, words.add(word));
      }
    }
    this.withFigures = sentences.filter(({ figures }) => figures.length > 0);
  }

  /** The rarer a word is here, the more it says. */
  readonly weigh = (word: string): number =>
    Math.log(1 + this.sentenceCount / (this.sentencesWith.get(word)?.length ?? 1));

  /** How much each of its sentences has in common with one from the other side. */
  likeness({ about, row }: Sentence): Map<Sentence, number> {
    const scores = new Map<Sentence, number>();
    for (const word of about) {
      const weight = this.weigh(word) * (row.topicWords.includes(word) ? 2 : 1);
      for (const sentence of this.sentencesWith.get(word) ?? []) {
        const emphasis = sentence.row.topicWords.includes(word) ? 2 : 1;
        scores.set(sentence, (scores.get(sentence) ?? 0) + weight * emphasis);
      }
    }
    return scores;
  }

  /** The section that has most of these words, and its share of them by weight. */
  bestSection(words: string[], weigh: (word: string) => number): { place: string; share: number } {
    const total = words.reduce((sum, word) => sum + weigh(word), 0);
    const shares = new Map<string, number>();
    let best = { place: "", share: words.length === 0 ? 1 : 0 };
    for (const word of words) {
      for (const place of this.sectionsWith.get(word) ?? []) {
        const share = (shares.get(place) ?? 0) + weigh(word) / total;
        shares.set(place, share);
        if (share > best.share) best = { place, share };
      }
    }
    return best;
  }

  wordsAround({ place }: ReadRow): string[] {
    return [...(this.wordsOfSection.get(place) ?? [])];
  }
}

function readRow(row: Row, part: number, plain: string, glosses: Gloss[]): ReadRow {
  const read: ReadRow = {
    ...row,
    part,
    place: `${part} ${row.section}`,
    plain: plain.slice(row.from, row.to),
    topicWords: wordsIn(row.topic),
    glossWords: glosses
      .filter(({ from, to }) => from < row.to && row.from < to)
      .map(({ text }) => wordsIn(text)),
    cellWords: [],
    sentences: [],
  };
  for (const cell of row.cells) {
    let { from } = cell;
    const sentences = [];
    for (const text of plain.slice(cell.from, cell.to).split(SENTENCE_END)) {
      sentences.push(readSentence(read, text, from, cell.lead));
      from += text.length;
    }
    read.cellWords.push([...new Set(sentences.flatMap(({ words }) => words))]);
    read.sentences.push(...sentences);
  }
  return read;
}

function readSentence(row: ReadRow, text: string, start: number, lead: string): Sentence {
  const found = figuresIn(text).filter(({ from }) => from >= markerLength(text));
  const rest = found
    .filter(({ faint }) => !faint)
    .reduce((words, { from, to }) => words.slice(0, from).padEnd(to) + words.slice(to), text);
  const words = wordsIn(rest);
  const figures = found.map((figure) => ({
    ...figure,
    from: start + figure.from,
    to: start + figure.to,
    role: roleAfter(text.slice(0, figure.from), lead),
    written: text.slice(figure.from, figure.to).replace(/\s+/g, " "),
  }));
  const about = new Set([...words, ...row.topicWords, ...row.glossWords.flat()]);
  return { row, words, about, figures };
}
