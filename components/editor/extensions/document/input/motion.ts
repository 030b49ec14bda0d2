import { EditorSelection, type SelectionRange } from "@codemirror/state";
import type { Command, EditorView, KeyBinding } from "@codemirror/view";
import { reachOf } from "../editing/erasing";
import { paragraphAbove, paragraphBelow } from "../editing/paragraphs";
import { asCommand } from "../editing/steps";
import {
  type Block,
  blockAt,
  blockBeside,
  blockBeyond,
  cellBlock,
  isProse,
} from "../reading/blocks";
import { edgeOf, positionOf, spotAt } from "../reading/caret";
import { cellsOf } from "../reading/cells";
import { shapeAt, takesCaret } from "../reading/line-shape";
import { caretNear, FAR, isSameRow, middleOf } from "./geometry";

type Direction = 1 | -1;
type Move = (view: EditorView, from: SelectionRange, step: Direction) => SelectionRange;

function across(unit: "character" | "word"): Move {
  return ({ state }, { head }, step) => {
    const spot = spotAt(state, head);
    const index = reachOf(spot, step, unit);
    if (index !== spot.index) return EditorSelection.cursor(positionOf({ ...spot, index }));
    const next = blockBeside(state, spot.block, step);
    return EditorSelection.cursor(next ? edgeOf(state, next, step > 0 ? -1 : 1) : head, step);
  };
}

const toEndOfRow: Move = (view, from, step) => {
  const block = blockAt(view.state, from.head);
  const caret = block.cell && view.coordsAtPos(from.head, from.assoc || 1);
  if (caret) return caretNear(view, block, { x: step * FAR, y: middleOf(caret) });
  return view.moveToLineBoundary(from, step > 0);
};

const upOrDown: Move = (view, from, step) => {
  const { state } = view;
  const block = blockAt(state, from.head);
  const caret = view.coordsAtPos(from.head, from.assoc || 1);
  const { left } = view.contentDOM.getBoundingClientRect();
  const goal = from.goalColumn ?? (caret?.left ?? left) - left;
  const withGoal = ({ head, assoc }: SelectionRange): SelectionRange =>
    EditorSelection.cursor(head, assoc, undefined, goal);

  if (block.cell && caret) {
    const y = middleOf(caret) + step * (caret.bottom - caret.top);
    const within = caretNear(view, block, { x: left + goal, y });
    const reached = view.coordsAtPos(within.head, within.assoc || 1);
    if (reached && !isSameRow(reached, caret)) return withGoal(within);
  } else if (!block.cell) {
    const next = view.moveVertically(withGoal(from), step > 0);
    const shape = shapeAt(state, next.head);
    if (takesCaret(shape) && next.head >= block.shape.line.from && next.head <= block.to)
      return next;
  }
  const target = blockInLineWith(view, block, step);
  if (!target) return EditorSelection.cursor(edgeOf(state, block, step));
  return withGoal(caretNear(view, target, { x: left + goal, y: -step * Infinity }));
};

function blockInLineWith({ state }: EditorView, block: Block, step: Direction): Block | undefined {
  const next = blockBeyond(state, state.doc.lineAt(step > 0 ? block.to : block.from).number, step);
  const cell = next?.cell && cellsOf(next.shape)[block.cell?.column ?? 0];
  return next && cell ? cellBlock(next.shape, cell) : next;
}

/** A table or code at either end of the text would otherwise leave nowhere to type beyond it. */
export function openBeyond(step: Direction, block: Block): Command {
  return asCommand((state) => {
    if (isProse(block) || blockBeyond(state, block.shape.line.number, step)) return null;
    return step > 0 ? paragraphBelow(state, block) : paragraphAbove(state, block);
  });
}

function command(move: Move, step: Direction, extending: boolean): Command {
  return (view) => {
    const { main } = view.state.selection;
    const collapses = !extending && !main.empty && move !== toEndOfRow && move !== upOrDown;
    const start = main.empty
      ? main
      : EditorSelection.cursor(
          main.head,
          main.head > main.anchor ? -1 : 1,
          undefined,
          main.goalColumn,
        );
    const next = collapses
      ? EditorSelection.cursor(step > 0 ? main.to : main.from)
      : move(view, start, step);
    const isStuck = move === upOrDown && !extending && next.goalColumn === undefined;
    if (isStuck && openBeyond(step, blockAt(view.state, main.head))(view)) return true;

    const range = extending ? EditorSelection.range(main.anchor, next.head, next.goalColumn) : next;
    view.dispatch({
      selection: EditorSelection.create([range]),
      scrollIntoView: true,
      userEvent: "select",
    });
    return true;
  };
}

function bind(move: Move, step: Direction, keys: Pick<KeyBinding, "key" | "mac">): KeyBinding {
  return { ...keys, run: command(move, step, false), shift: command(move, step, true) };
}

/** One press passes one thing that is seen, however many marks are hidden there. */
export const motionKeymap: KeyBinding[] = [
  bind(across("character"), -1, { key: "ArrowLeft" }),
  bind(across("character"), 1, { key: "ArrowRight" }),
  bind(across("word"), -1, { key: "Mod-ArrowLeft", mac: "Alt-ArrowLeft" }),
  bind(across("word"), 1, { key: "Mod-ArrowRight", mac: "Alt-ArrowRight" }),
  bind(toEndOfRow, -1, { key: "Home" }),
  bind(toEndOfRow, 1, { key: "End" }),
  bind(toEndOfRow, -1, { mac: "Cmd-ArrowLeft" }),
  bind(toEndOfRow, 1, { mac: "Cmd-ArrowRight" }),
  bind(upOrDown, -1, { key: "ArrowUp" }),
  bind(upOrDown, 1, { key: "ArrowDown" }),
];
