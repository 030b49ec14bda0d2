// The libraries pass over much that changes what a .doc says, and give no sign of it. A property's
// bytes are searched for, as a file's signature is. Where that cannot settle it, they are swapped
// in a copy for something that the libraries do report, and the two readings are compared.
import { isDeepStrictEqual } from "node:util";
import type { Document } from "@firecrawl/anydoc-wasm";
import { containerOf } from "@/lib/formats/office/compound-file";
import { drawingsCoverWords } from "./drawings";
import { allBlocks, bodyOf, inlinesOf, type Surroundings, surroundingsOf } from "./open-doc";
import { hasSkippedLevel, withLevelsNamed } from "./skipped-levels";

/** A file's main stream and its table stream, with one character for each byte. */
export interface Streams {
  main: string;
  table: string;
}

/* eslint-disable no-control-regex -- These are bytes, named as in [MS-DOC]. */
/** sprmCFRMarkDel or sprmCFRMarkIns, and then the change's author. */
const TRACKED = /[\0\x01]\x08[\x01\x81].{0,250}?[\x04\x63]\x48.\0/s;
/** sprmCFVanish, sprmCFDStrike, a tiny sprmCHps, and a black sprmCHighlight, sprmCShd or sprmCShd80. */
const UNSEEN =
  /(?:\x3c\x08|\x53\x2a)[\x01\x81]|\x43\x4a[\x01-\x04](?=\0)|\x0c\x2a\x01|\x71\xca\x0a(?=.{4}[\0-\x32]{3}\0|\0{3}.{5}\x01\0)|\x66\x48(?:[\x20\x21](?=\0)|[\0\x01](?=[\x04\x05]))/gs;
/** sprmCCv or sprmCIco. */
const WHITE_TEXT = /\x70\x68[\xe8-\xff](?=[\xe8-\xff]{2}\0)|\x42\x2a\x08/g;
const BLACK_TEXT = /\x70\x68[\0-\x46](?=[\0-\x46]{2}\0)|\x42\x2a\x01/g;
/** sprmPShd, or any cell of sprmTDefTableShd. */
const BLACK_FILL =
  /(?:\x4d\xc6|[\x12\x70]\xd6).(?:.{10}){0,21}?(?:\0{3}\xff[\0-\x32]{3}\0{3}|\0{3}.{5}\x01\0)/s;
/** sprmCIss for a raised or lowered digit, and sprmCSymbol. */
const RAISED_OR_SYMBOL = /\x48\x2a[\x01\x02]|\x09\x6a./gs;
/** A drawing whose fillColor is black, and whose fFilled is set. */
const BLACK_SHAPE = /\x81\x01\0{4}(?:.{6}){0,12}\xbf\x01[\x10-\x1f]/s;
/** The anchor of a comment or of a floating drawing, and the fields whose result is not text. */
const LEFT_OUT = /[\x05\x08]|\x13 *(?:FORMCHECKBOX|FORMDROPDOWN|EMBED|EQ|SYMBOL)\b/i;
const STRUCK = "\x37\x08\x01";
const DELETED = "\0\x08\x01";

/** A field for a clause number, in either encoding, or a number in the manner of Word 6. */
const UNCOUNTED_NUMBER = /\x13[\0 ]*(?:L\0?I\0?S\0?T|A\0?U\0?T\0?O)\0?N\0?U\0?M|\x0b\x46\xff\x07/i;
/** The nfc of an LVLF, unless it is for digits, Roman numerals, Latin letters or a bullet. */
const OTHER_FORMAT = /(?<=.\0{3})[\x05-\x16\x18-\x3b](?=.[\x01-\x1f][\0-\x1f]{5}\0{3}[\0-\x02])/gs;
const BULLET = "\x17";
const IN_TABLE = /\x16\x24\x01/g;
const NOT_IN_TABLE = "\x16\x24\0";
const END_OF_CELL = /\x07/g;
/** The mark at the end of any paragraph but a blank one that comes before some text. */
const END_OF_TEXT = /(?<!\r[\0\t ]{0,20})\r|\r(?=\0?\r)|[\f\x0e]/g;
/* eslint-enable no-control-regex */

/** Where the header says that the text begins and ends, and that the lists are defined. */
const [TEXT_START, TEXT_END, LISTS_START] = [0x18, 0x1c, 0x2e2];
/** Where it says that the places of the body's floating drawings are listed, and in how many bytes. */
const [DRAWINGS_START, DRAWINGS_LENGTH] = [0x1da, 0x1de];
const NUMBER_OF_HEADING = /^.{0,20}[\dA-Z.)] $/;

export class BlindSpots {
  constructor(
    private readonly streams: Streams,
    private readonly body: Document,
    private readonly surroundings: Surroundings,
  ) {}

  hasTrackedChanges(): boolean {
    return TRACKED.test(this.streams.main);
  }

  /** Hidden, blacked out, or struck through twice. White text in a table is most often a heading. */
  async hasUnseenText(): Promise<boolean> {
    if (BLACK_SHAPE.test(this.streams.table)) return true;
    const looks = BLACK_FILL.test(this.streams.main) ? [UNSEEN, BLACK_TEXT] : [UNSEEN];
    for (const look of looks) {
      if (this.isInBody(look, struckText) || (await this.isInSurroundings(look))) return true;
    }
    return this.isInBody(WHITE_TEXT, ({ blocks }) =>
      struckText({ ...this.body, blocks: blocks.filter(({ table }) => !table) }),
    );
  }

  /** Neither library says how a drawing is filled, or what lies under it. */
  hasCoveredWords(): boolean {
    const { table } = this.streams;
    const [start, length] = [this.headerField(DRAWINGS_START), this.headerField(DRAWINGS_LENGTH)];
    return drawingsCoverWords(this.roughText(), table.slice(start, start + length), table);
  }

  hasPartsLeftOut(): boolean {
    return LEFT_OUT.test(this.roughText());
  }

  hasRaisedDigitsOrSymbols(): boolean {
    return this.isInBody(RAISED_OR_SYMBOL, (body) => struckText(body).replace(/[^\d(]/g, ""));
  }

  /** Numbers in tables and on blank paragraphs are not counted, and other formats become digits. */
  hasUnreadNumbers(): boolean {
    const { main, table } = this.streams;
    if (UNCOUNTED_NUMBER.test(main)) return true;
    const numbersWith = (changed: Partial<Streams>): number =>
      numbersIn(bodyOf(fileOf({ ...this.streams, ...changed })));

    const lists = this.headerField(LISTS_START);
    const asBullets = table.slice(0, lists) + table.slice(lists).replace(OTHER_FORMAT, BULLET);
    const withoutTables = this.withText(END_OF_CELL, "\r").replace(IN_TABLE, NOT_IN_TABLE);
    const blanksOnly = this.withText(END_OF_TEXT, "x");
    const read = numbersIn(this.body);
    return (
      (read > 0 &&
        hasSkippedLevel(bodyOf(fileOf({ main, table: withLevelsNamed(table, lists) })))) ||
      numbersWith({ table: asBullets }) < read ||
      numbersWith({ main: withoutTables }) > read ||
      numbersWith({ main: blanksOnly }) > 0
    );
  }

  private isInBody(look: RegExp, measure: (body: Document) => string): boolean {
    const { main, table } = this.streams;
    const swapped = { main: main.replace(look, STRUCK), table: table.replace(look, STRUCK) };
    if (isDeepStrictEqual(swapped, this.streams)) return false;
    return measure(bodyOf(fileOf(swapped))).length > measure(this.body).length;
  }

  private async isInSurroundings(look: RegExp): Promise<boolean> {
    const main = this.streams.main.replace(look, DELETED);
    if (main === this.streams.main) return false;
    const letters = (parts: Surroundings): string =>
      Object.values(parts).join("").replace(/\s/g, "");
    return (
      letters(await surroundingsOf(fileOf({ ...this.streams, main }))) !==
      letters(this.surroundings)
    );
  }

  /** Right for Latin letters, in either encoding. */
  private roughText(): string {
    const text = this.streams.main.slice(this.headerField(TEXT_START), this.headerField(TEXT_END));
    return text.replaceAll("\0", "");
  }

  /** The main stream, with a change made in its text alone. */
  private withText(pattern: RegExp, replacement: string): string {
    const { main } = this.streams;
    const [start, end] = [this.headerField(TEXT_START), this.headerField(TEXT_END)];
    return (
      main.slice(0, start) + main.slice(start, end).replace(pattern, replacement) + main.slice(end)
    );
  }

  private headerField(offset: number): number {
    return Buffer.from(this.streams.main.slice(offset, offset + 4), "latin1").readUInt32LE();
  }
}

/** The header names one of two table streams, so both are there. */
function fileOf({ main, table }: Streams): Buffer {
  const tables = Buffer.from(table, "latin1");
  return containerOf({
    WordDocument: Buffer.from(main, "latin1"),
    "0Table": tables,
    "1Table": tables,
  });
}

function struckText(body: Document): string {
  const struck = allBlocks(body)
    .flatMap(inlinesOf)
    .filter(({ style }) => style?.strike);
  return struck
    .map(({ text }) => text)
    .join("")
    .replace(/\s/g, "");
}

function numbersIn(body: Document): number {
  const counts = allBlocks(body).map(({ kind, list, content }) => {
    if (kind === "heading") return NUMBER_OF_HEADING.test(content?.[0]?.text ?? "") ? 1 : 0;
    return list && list.marker !== "bullet" ? list.items.length : 0;
  });
  return counts.reduce((sum, count) => sum + count, 0);
}
