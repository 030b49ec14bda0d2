import type { ChangeSpec, EditorState } from "@codemirror/state";
import type { TextRange } from "@/lib/core/skill-file";
import { blockAt, endOfLines } from "../reading/blocks";
import { indentOf, type Item, itemsAround } from "../reading/items";
import { continuationOf } from "../reading/line-shape";
import { isList } from "../reading/syntax";
import { changesFor, planOf, survives } from "./renumber";
import { inTurn, keepingSelection, type Step } from "./steps";

/** Moves out what stood under the items that a deletion takes. Left as deep, it would be code. */
export function keepingOrphans(range: TextRange, deletion: Step): Step {
  return (state) => {
    const spec = deletion(state);
    if (!spec) return null;
    const changes = state.changes(spec.changes);
    const start = blockAt(state, range.from).shape.containers.findLast(isList)?.from ?? range.from;
    const items = itemsAround(state, range).filter(({ marker }) => marker.from >= start);
    const gone = new Set(items.filter((item) => !survives(item, changes)));
    const kept = items.filter((item) => !gone.has(item));
    // With no past, an item keeps its number. Renumbering comes after this.
    const plans = kept.map((item) => ({ ...planOf(item), was: undefined }));
    const moves = state.changes([
      kept.some(({ parent }) => parent && gone.has(parent)) ? changesFor(plans) : [],
      [...gone].map((item) => laterLinesMoved(state, item, range)),
    ]);
    return inTurn(
      () => spec,
      (deleted) => (moves.empty ? null : keepingSelection(deleted, moves.map(changes))),
    )(state);
  };
}

/** An item's further paragraphs go on from wherever the deletion starts. */
function laterLinesMoved(state: EditorState, item: Item, range: TextRange): ChangeSpec[] {
  const column = indentOf(item.shape.line, item.quotes).width + item.marker.mark.length + 1;
  const indent = continuationOf(blockAt(state, range.from).shape).replace(/^.*> ?/, "");
  const end = endOfLines(state, blockAt(state, range.to));
  return item.laterLines
    .filter((line) => line.from > end && /[^\s>]/.test(line.text))
    .map((line) => {
      const { from, to, width } = indentOf(line, item.quotes);
      return { from, to, insert: indent + " ".repeat(Math.max(0, width - column)) };
    });
}
