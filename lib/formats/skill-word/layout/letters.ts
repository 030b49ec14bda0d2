import type { Nodes, PhrasingContent } from "mdast";
import type { TextRange } from "@/lib/core/skill-file";
import { canBeFollowed } from "@/lib/formats/office/house-style";
import { xmlSafe } from "@/lib/formats/office/xml";
import { type Look, NOTE_MARK, textOf } from "../blocks";
import { isOwnAddress } from "../to-phrasing";
import type { Letter } from "./units";

export interface Spelling {
  source: string;
  /** The addresses of links that are given by a label. */
  addresses: ReadonlyMap<string, string>;
  /** The index of the note that a reference leads to, if Word is to show it as a footnote. */
  noteFor: (identifier: string) => number | undefined;
}

type Traits = Pick<Letter, "look" | "outer" | "unshown" | "isVerbatim">;

const LOOKS = { strong: "bold", emphasis: "italic", delete: "struck" } as const;
const LINE_BREAK_TAG = /^<br\s*\/?>$/i;
const NEXT_LINE = /[^\n]*\n[ \t>]*/y;
const ESCAPE = /\\[!-/:-@[-`{-~]/y;
const ENTITY = /&#?\w+;/y;
/** A shorter line was ended on purpose, and not to fit an editor's window. */
const SHORTEST_WRAPPED_LINE = 60;
const OPENS_A_LINE = /\*\*|\(\w{1,4}\) |\d+\.\d|[•☐✓✅❌]/y;

export function rangeOf({ position }: Nodes): TextRange {
  return { from: position?.start.offset ?? 0, to: position?.end.offset ?? 0 };
}

/** The letters of a paragraph, a heading or a cell. The last two are bold in Word throughout. */
export function lettersOf(
  parent: Nodes & { children: PhrasingContent[] },
  spelling: Spelling,
  isAllBold = false,
): Letter[] {
  const { source } = spelling;
  const letters: Letter[] = [];
  let cursor = rangeOf(parent).from;

  function matchAt(pattern: RegExp, at = cursor): string | undefined {
    pattern.lastIndex = at;
    return pattern.exec(source)?.[0];
  }

  function take(text: string, length: number, traits: Traits, note?: number): void {
    letters.push({ text, from: cursor, to: cursor + length, note, ...traits });
    cursor += length;
  }

  /** Finds each character of what the parser read in what was written. */
  function spell(value: string, end: number, traits: Traits): void {
    const text = value.replace(/\r\n?/g, "\n");
    const isPlain = !traits.look.code && !traits.isVerbatim;
    for (let at = 0; at < text.length; at += 1) {
      const character = text.charAt(at);
      const escape = source[cursor] === "\\" && (isPlain || character === "|") && matchAt(ESCAPE);
      const entity = source[cursor] === "&" && isPlain && matchAt(ENTITY);
      if (character === "\n" && !entity) {
        const length = Math.min(matchAt(NEXT_LINE)?.length ?? 1, end - cursor);
        take(isWrapped(length, traits) ? " " : "\n", length, traits);
      } else if (escape) take(character, escape.length, traits);
      else if (entity && !text.startsWith(entity, at)) take(character, entity.length, traits);
      else {
        const skipped = source.slice(cursor, end).indexOf(character);
        const isFound = skipped >= 0 && (skipped === 0 || !/\p{Cs}/u.test(character));
        if (isFound) cursor += skipped;
        take(character, isFound ? 1 : 0, traits);
      }
    }
  }

  function isWrapped(length: number, { look }: Traits): boolean {
    const lineLength = cursor - source.lastIndexOf("\n", cursor - 1);
    if (look.code) return true;
    return lineLength > SHORTEST_WRAPPED_LINE && !matchAt(OPENS_A_LINE, cursor + length);
  }

  function walk(node: PhrasingContent, limit: number, traits: Traits): void {
    // The parser gives no position to an address that it finds late, or to the text beside one.
    const range = node.position ? rangeOf(node) : { from: cursor, to: limit };
    const written = source.slice(range.from, range.to);
    const inner = { ...traits, outer: traits.outer ?? (node.position && range) };
    const descend = (children: PhrasingContent[], more: Partial<Traits>): void =>
      children.forEach((one) => walk(one, range.to, { ...inner, ...more }));
    const unshown = (look: Look): Partial<Traits> => ({ unshown: { ...traits.unshown, ...look } });
    cursor = range.from;

    const note = node.type === "footnoteReference" ? spelling.noteFor(node.identifier) : undefined;
    // As on the screen, 2*3*4 is a sum.
    const isSum = node.type === "emphasis" && /[\p{N})%]/u.test(source.charAt(range.from - 1));
    if (node.type === "text") spell(node.value, range.to, traits);
    else if (note !== undefined) take(NOTE_MARK, written.length, { ...traits, look: {} }, note);
    else if (node.type === "break") take("\n", matchAt(NEXT_LINE)?.length ?? 0, traits);
    else if (LINE_BREAK_TAG.test(written)) take("\n", written.length, traits);
    else if (node.type === "inlineCode") {
      cursor += matchAt(/`+/y)?.length ?? 0;
      spell(node.value, range.to, { ...inner, look: { ...traits.look, code: true } });
    } else if (node.type === "link" || node.type === "linkReference") {
      const link =
        node.type === "link" ? node.url : (spelling.addresses.get(node.identifier) ?? "");
      const first = letters.length;
      const isBare = !node.position || !written.startsWith("[");
      descend(node.children, isBare ? { isVerbatim: true } : unshown({ link }));
      const words = letters.slice(first);
      if (!isBare && canBeFollowed(link) && !isOwnAddress(textOf(words), link)) {
        for (const letter of words) {
          letter.look = { ...letter.look, link };
          letter.unshown = { ...letter.unshown, link: undefined };
        }
      }
    } else if ("children" in node && !isSum) {
      const look = { [LOOKS[node.type]]: true };
      const isUnshown = node.type === "strong" && isAllBold;
      descend(node.children, isUnshown ? unshown(look) : { look: { ...traits.look, ...look } });
    } else spell(written.replace(/\n[ \t>]*/g, "\n"), range.to, { ...traits, isVerbatim: true });
    if (node.position) cursor = range.to;
  }

  for (const node of parent.children) walk(node, rangeOf(parent).to, { look: {} });
  return letters.filter(canBeShown);
}

/** Lines that are shown as they are. Each of `lines` is the end of a line of the source. */
export function verbatimLetters(source: string, from: number, lines: readonly string[]): Letter[] {
  const letters: Letter[] = [];
  const look = {};
  let [start, lastEnd] = [from, from];
  lines.forEach((line, index) => {
    const next = source.indexOf("\n", start) + 1 || source.length + 1;
    const end = next - (source[next - 2] === "\r" ? 2 : 1);
    const place = (at: number): number => Math.max(end - line.length + at, start);
    if (index > 0) letters.push({ text: "\n", look, from: lastEnd, to: place(0) });
    for (let at = 0; at < line.length; at += 1) {
      letters.push({ text: line.charAt(at), look, from: place(at), to: place(at + 1) });
    }
    [start, lastEnd] = [next, end];
  });
  return letters.filter(canBeShown);
}

function canBeShown({ text, note }: Letter): boolean {
  return text === NOTE_MARK ? note !== undefined : text !== "\r" && xmlSafe(text) !== "";
}
