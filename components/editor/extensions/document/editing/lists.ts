import type { ChangeSpec, EditorState } from "@codemirror/state";
import { type Block, blocksIn, isProse } from "../reading/blocks";
import { type Item, itemsAround } from "../reading/items";
import { containerOf } from "../reading/line-shape";
import { firstUnder } from "../reading/numbering";
import { changesFor, type Plan, planOf } from "./renumber";
import { gapsAfter, keepingSelection, type Step } from "./steps";

export type ListKind = "bullets" | "numbers";

export function selectedProse(state: EditorState): Block[] {
  return blocksIn(state, state.selection.main).filter(isProse);
}

export function listKindOf({ shape: { marker } }: Block): ListKind | undefined {
  return marker && (marker.number ? "numbers" : "bullets");
}

/** Plans for the lists around the selection, and which of their items are selected. */
function selectedPlans(state: EditorState): { plans: Plan[]; selected: Set<Item> } {
  const marks = new Set(
    selectedProse(state).map(
      ({ shape }) => containerOf(shape, "ListItem")?.getChild("ListMark")?.from,
    ),
  );
  const items = itemsAround(state, state.selection.main);
  return {
    plans: items.map(planOf),
    selected: new Set(items.filter(({ marker }) => marks.has(marker.from))),
  };
}

/** Moves the selected items a level, with those under them. */
function moveItems(state: EditorState, step: 1 | -1): ChangeSpec[] | null {
  const { plans, selected } = selectedPlans(state);
  if (selected.size === 0) return null;
  const moving = new Set<Item | undefined>();
  for (const plan of plans) {
    const { item } = plan;
    const follows = moving.has(item.parent);
    const canMove = step > 0 ? item.previous : item.parent;
    const isHeldBack =
      step > 0 && item.previous && selected.has(item.previous) && !moving.has(item.previous);
    if (!follows && (!selected.has(item) || !canMove || isHeldBack)) continue;
    moving.add(item);
    plan.depth += step;
    if (item.numbering || !follows) plan.takes = "level";
  }
  return moving.size > 0 ? changesFor(plans) : [];
}

export const indentItems: Step = (state) => {
  const changes = moveItems(state, 1);
  return changes && keepingSelection(state, changes);
};

export const outdentItems: Step = (state) => {
  const changes = moveItems(state, -1);
  return changes?.length ? keepingSelection(state, changes) : null;
};

/** Out a level, or from the top level out of the list. */
export const liftItems: Step = (state) =>
  outdentItems(state) ?? leaveList(state) ?? dropMarker(state);

export const leaveList: Step = (state) => {
  const { plans, selected } = selectedPlans(state);
  const blocks = selectedProse(state).filter(({ shape }) => shape.marker);
  if (selected.size === 0 || blocks.length === 0) return null;
  const gaps = blocks.flatMap(({ shape, to }) => [
    shape.line.number - 1,
    state.doc.lineAt(to).number,
  ]);
  return keepingSelection(state, [
    gapsAfter(state, gaps),
    changesFor(plans.map((plan) => ({ ...plan, leaves: selected.has(plan.item) }))),
    blocks.map((block) => keepAsWords(state, block)),
  ]);
};

/** For an item that is not counted with the others, such as one in a quotation within a list. */
const dropMarker: Step = (state) => {
  const shape = selectedProse(state)[0]?.shape;
  return shape?.marker ? { changes: { from: shape.marker.from, to: shape.inside } } : null;
};

/** Turns selected bullets into numbers, or numbers into bullets. */
export function restyleItems(kind: ListKind): Step {
  return (state) => {
    const { plans, selected } = selectedPlans(state);
    const numberings = new Map(plans.map(({ item }) => [item, item.numbering]));
    for (const plan of plans.filter(({ item }) => selected.has(item))) {
      const { parent, numbering } = plan.item;
      if (kind === "bullets") plan.numbering = undefined;
      if (kind === "numbers" && !numbering) {
        plan.numbering = firstUnder(parent && numberings.get(parent));
        plan.takes = "number";
      }
      numberings.set(plan.item, plan.numbering);
    }
    return keepingSelection(state, changesFor(plans));
  };
}

/** Words such as "1. Scope" would be marks once nothing else starts their line. */
export function keepAsWords(state: EditorState, { from, to, shape }: Block): ChangeSpec {
  const start = /^(?:(\d+)[.)](?: |$)|(?:[-+*]|#+)(?: |$)|>|~~~|---)/.exec(
    state.sliceDoc(from, to),
  );
  const isExposed = start && (shape.kind === "heading" || shape.marker);
  return isExposed ? { from: from + (start[1]?.length ?? 0), insert: "\\" } : [];
}
