import type { EditorState } from "@codemirror/state";
import type { TextRange } from "@/lib/core/skill-file";
import type { Block } from "./blocks";
import { shapeAt } from "./line-shape";
import { childrenOf, filePaths, type SyntaxNode } from "./syntax";
import { cellSyntax } from "./table-syntax";

export type Emphasis = "bold" | "italic" | "struck";

/** Formatting, with the marks that it was written with. */
export interface Span {
  kind: Emphasis | "code" | "link";
  open: string;
  close: string;
  /** Where it stands, marks included, once it is in the text. */
  range?: TextRange;
  address?: string;
}

type Atom = "escape" | "entity" | "newline" | "br" | "input" | "file" | "note" | "picture";

/** Something that the reader sees, and how it is spelt in the text. */
export interface Piece {
  source: string;
  /** Outermost first. */
  spans: Span[];
  /** Set when it is drawn as something other than its source, and is never split. */
  atom?: Atom;
}

export interface Run extends Piece, TextRange {}

const SPAN_KINDS: Record<string, Span["kind"] | undefined> = {
  StrongEmphasis: "bold",
  Emphasis: "italic",
  Strikethrough: "struck",
  InlineCode: "code",
  Link: "link",
};

const IN_TEXT = [
  /(?<newline>(?: {2}|\\)?\r?\n)/u,
  /(?<input>\{\{[ \t]*[\p{L}\p{N}_-]+[ \t]*\}\})/u,
  // Outside a table's code, the parser has already found it.
  /(?<escape>\\\|)/u,
].map(({ source }) => source);

const patterns = new WeakMap<readonly string[], RegExp>();

/** What is seen of a block, in order. Whatever lies between two runs is a hidden mark. */
export function runsOf(state: EditorState, block: Block): Run[] {
  const source = state.sliceDoc(block.from, block.to);
  const slice = (from: number, to: number): string =>
    source.slice(from - block.from, to - block.from);
  const pattern = atomPattern(state.facet(filePaths));
  const runs: Run[] = [];
  let at = block.from;

  function add(to: number, spans: Span[], atom?: Atom): void {
    if (to <= at) return;
    runs.push({ from: at, to, source: slice(at, to), spans, atom });
    at = to;
  }

  function addText(to: number, spans: Span[]): void {
    const start = at;
    for (const { groups = {}, index, 0: found } of slice(start, to).matchAll(pattern)) {
      const atom = Object.keys(groups).find((name) => groups[name]) as Atom;
      if (atom === "escape" && !block.cell) continue;
      const end = start + index + found.length;
      add(start + index, spans);
      add(atom === "newline" ? shapeAt(state, end).from : end, spans, atom);
    }
    add(to, spans);
  }

  function visit(parent: SyntaxNode, spans: Span[], end: number): void {
    for (let node = parent.childAfter(at); node && node.from < end; node = node.nextSibling) {
      if (node.from < at) {
        visit(node, spans, end);
        continue;
      }
      const atom = atomOf(node, slice);
      const span = atom ? undefined : spanOf(node, slice);
      if (atom || span) addText(node.from, spans);
      if (atom) {
        // The colon of "[^1]: The note" is part of its number.
        const opensNote = atom === "note" && /^\n?$/.test(slice(Math.max(block.from, at - 1), at));
        add(opensNote && slice(node.to, node.to + 1) === ":" ? node.to + 1 : node.to, spans, atom);
      } else if (span) {
        const inner = [...spans, span];
        const closing = node.to - span.close.length;
        at += span.open.length;
        visit(node, inner, closing);
        addText(closing, inner);
        at = node.to;
      } else if (node.name !== "Image") {
        visit(node, spans, end);
      }
    }
  }

  if (block.shape.kind === "code") {
    add(block.to, []);
  } else {
    const syntax = block.cell ? cellSyntax(source, block.from) : block.shape.leaf;
    if (syntax) visit(syntax, [], block.to);
    addText(block.to, []);
  }
  return runs;
}

type Slice = (from: number, to: number) => string;

function atomOf({ name, from, to }: SyntaxNode, slice: Slice): Atom | undefined {
  if (name === "Escape") return "escape";
  if (name === "Entity") return "entity";
  if (name === "HTMLTag" && /^<br *\/?>$/i.test(slice(from, to))) return "br";
  if (name === "Link" && /^\[\^[^\s\]]+\](?:\[\^[^\s\]]+\])?$/.test(slice(from, to))) return "note";
  if (name === "Image" && /^.*\)$/.test(slice(from, to))) return "picture";
  return undefined;
}

function spanOf(node: SyntaxNode, slice: Slice): Span | undefined {
  const kind = SPAN_KINDS[node.name];
  if (!kind) return undefined;
  const marks = childrenOf(node).filter(
    ({ name }) => name.endsWith("Mark") && name !== "QuoteMark",
  );
  const [opening, closing] = marks;
  if (!opening || !closing || opening.to === closing.from) return undefined;

  const span = {
    kind,
    open: slice(opening.from, opening.to),
    close: slice(closing.from, node.to),
    range: { from: node.from, to: node.to },
  };
  // As on the skill's page, 2*3*4 is a sum.
  if (kind === "italic" && /[\p{N})%]/u.test(slice(node.from - 1, node.from))) return undefined;
  if (kind !== "link") return span;

  // Bracketed words such as [Party] parse as links too, but have no address.
  const url = node.getChildren("URL").find(({ from }) => from > closing.from);
  if (!url || span.close.includes("\n")) return undefined;
  return { ...span, address: slice(url.from, url.to).replace(/^<|>$/g, "") };
}

function atomPattern(paths: readonly string[]): RegExp {
  const known = patterns.get(paths);
  if (known) return known;
  // A file called "notes" is not named by the word.
  const names = paths
    .filter((path) => /[./]/.test(path))
    .map((path) => path.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const file = `(?<![\\w./-])(?<file>(?:\\./)?(?:${names.join("|")}))(?![\\w/-]|\\.\\w)`;
  const pattern = new RegExp([...IN_TEXT, ...(names.length > 0 ? [file] : [])].join("|"), "gu");
  patterns.set(paths, pattern);
  return pattern;
}
