import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension, Range, RangeSet } from "@codemirror/state";
import {
  BlockWrapper,
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { TextRange } from "@/lib/core/skill-file";
import { isPlainTyping } from "../editing/typing";
import { blockAt } from "../reading/blocks";
import { tableLinesOf } from "../reading/cells";
import { shapeOf, takesCaret } from "../reading/line-shape";
import { filePaths, type SyntaxNode } from "../reading/syntax";
import { type Columns, columnsOf, LINES_SAMPLED } from "./columns";
import { drawBlockOn, drawLine, drawRow, type Ranges } from "./marks";

interface Drawing {
  marks: DecorationSet;
  cells: DecorationSet;
  wrappers: RangeSet<BlockWrapper>;
}

const WRAPPERS: Record<string, Record<string, string> | undefined> = {
  BulletList: { class: "doc-list", role: "list" },
  OrderedList: { class: "doc-list", role: "list" },
  ListItem: { class: "doc-item", role: "listitem" },
  Blockquote: { class: "doc-quotation", role: "blockquote" },
  FencedCode: { class: "doc-code", spellcheck: "false" },
  CodeBlock: { class: "doc-code", spellcheck: "false" },
  Table: { class: "doc-table", role: "table" },
};

/** Only what is in view is drawn, so a keystroke costs the same in a text of any length. */
function draw(state: EditorState, viewport: TextRange): Drawing {
  const drawn = { ranges: [] as Ranges, cells: [] as Ranges };
  const wrapped = new Map<string, TextRange & { wrapper: BlockWrapper }>();
  const tables = new Map<number, Columns>();
  let drawnUpTo = -1;

  for (const number of linesToDraw(state, viewport)) {
    const shape = shapeOf(state, state.doc.line(number));
    const { line, leaf, containers } = shape;
    if (leaf?.name === "Table" && !tables.has(leaf.from))
      tables.set(leaf.from, columnsOf(state, shape));
    const columns = leaf && tables.get(leaf.from);

    drawLine(drawn.ranges, shape);
    if (columns && shape.kind === "row") drawRow(drawn, state, shape, columns);
    else if (takesCaret(shape) && line.from > drawnUpTo)
      drawnUpTo = drawBlockOn(drawn.ranges, state, shape);

    [...containers.toReversed(), ...(leaf ? [leaf] : [])].forEach((node, depth) => {
      const key = `${node.name} ${node.from}`;
      const known = wrapped.get(key);
      const wrapper = known?.wrapper ?? wrapperOf(node, depth);
      if (wrapper) wrapped.set(key, { from: known?.from ?? line.from, to: line.to, wrapper });
    });
  }
  const wrappers = [...wrapped.values()].map(({ from, to, wrapper }) => wrapper.range(from, to));
  return {
    marks: Decoration.set(drawn.ranges, true),
    cells: Decoration.set(drawn.cells, true),
    wrappers: BlockWrapper.set(wrappers, true),
  };
}

/** CodeMirror also keeps the lines at the ends of the selection in the page. */
function linesToDraw({ doc, selection }: EditorState, viewport: TextRange): number[] {
  const [first, last] = [doc.lineAt(viewport.from).number, doc.lineAt(viewport.to).number];
  const inView = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const ends = [selection.main.from, selection.main.to].map((pos) => doc.lineAt(pos).number);
  return [...new Set([...inView, ...ends])].sort((one, other) => one - other);
}

function wrapperOf(node: SyntaxNode, depth: number): BlockWrapper | undefined {
  const attributes = WRAPPERS[node.name];
  return attributes && BlockWrapper.create({ tagName: "div", attributes, rank: 100 - depth });
}

function isOutdatedBy(update: ViewUpdate): boolean {
  const { state, startState, view } = update;
  const { from, to } = state.selection.main;
  const leavesView = from < view.viewport.from || to > view.viewport.to;
  return (
    update.docChanged ||
    update.viewportChanged ||
    (leavesView && !state.selection.eq(startState.selection)) ||
    syntaxTree(state) !== syntaxTree(startState) ||
    state.facet(filePaths) !== startState.facet(filePaths)
  );
}

/** The lines of the block that was typed in, if the keystroke can have changed no others. */
function typedBlockOf(update: ViewUpdate): TextRange | undefined {
  const { startState, state, changes, transactions, viewportMoved } = update;
  const [from, to] = [startState.selection.main.head, state.selection.main.head];
  if (viewportMoved || transactions.length !== 1 || !transactions[0]?.isUserEvent("input.type"))
    return undefined;
  const text = state.sliceDoc(from, Math.max(from, to));
  const changed: number[] = [];
  changes.iterChangedRanges((...ends) => changed.push(...ends));
  const isJustThat = changed.join() === [from, from, from, to].join();
  if (!isJustThat || !isPlainTyping(startState, text)) return undefined;

  const block = blockAt(state, to);
  const row = block.shape.line.number - tableLinesOf(state, block.shape).first;
  if (block.cell && row < LINES_SAMPLED) return undefined;
  return { from: block.shape.line.from, to: state.doc.lineAt(block.to).to };
}

function redraw(before: Drawing, update: ViewUpdate): Drawing {
  const { state, changes, view } = update;
  const typed = typedBlockOf(update);
  if (!typed) return draw(state, view.viewport);

  const fresh = draw(state, typed);
  const replaced = (kind: "marks" | "cells"): DecorationSet => {
    const add: Range<Decoration>[] = [];
    for (const cursor = fresh[kind].iter(); cursor.value; cursor.next())
      add.push(cursor.value.range(cursor.from, cursor.to));
    const within = { filterFrom: typed.from, filterTo: typed.to };
    return before[kind].map(changes).update({ add, sort: true, filter: () => false, ...within });
  };
  return {
    marks: replaced("marks"),
    cells: replaced("cells"),
    wrappers: before.wrappers.map(changes),
  };
}

const drawing = ViewPlugin.define((view) => ({
  current: draw(view.state, view.viewport),
  update(update: ViewUpdate) {
    if (isOutdatedBy(update)) this.current = redraw(this.current, update);
  },
}));

export const drawDocument: Extension = [
  drawing,
  EditorView.decorations.of((view) => view.plugin(drawing)?.current.marks ?? Decoration.none),
  EditorView.outerDecorations.of((view) => view.plugin(drawing)?.current.cells ?? Decoration.none),
  EditorView.blockWrappers.of(
    (view) => view.plugin(drawing)?.current.wrappers ?? BlockWrapper.set([]),
  ),
];
