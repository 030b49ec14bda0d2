import type { ChangeSet, ChangeSpec, Line } from "@codemirror/state";
import { indentOf, type Item, itemsAround } from "../reading/items";
import {
  firstUnder,
  isMarkdownNumber,
  isSameSeries,
  labelOf,
  type Numbering,
  underNewParent,
} from "../reading/numbering";
import { inTurn, keepingSelection, type Step } from "./steps";

/** What is to become of an item. */
export interface Plan {
  item: Item;
  /** The same item before the edit. A new one has none. */
  was?: Item;
  depth: number;
  numbering?: Numbering;
  /** It takes the style of the level that it has come to, or just the next number in its own. */
  takes?: "level" | "number";
  /** It becomes a paragraph. */
  leaves?: boolean;
}

interface Placed {
  plan: Plan;
  numbering?: Numbering;
  mark: string;
  indent: number;
  /** Where its text starts, and how far that has moved. */
  column: number;
  shift: number;
}

export function planOf(item: Item): Plan {
  return { item, was: item, depth: item.depth, numbering: item.numbering };
}

export function survives({ marker }: Item, changes: ChangeSet): boolean {
  return changes.mapPos(marker.from + 1, -1) === changes.mapPos(marker.from, 1) + 1;
}

/** Follows an edit by renumbering the items whose neighbours it changed, and no others. */
export function renumbering(edit: Step, newItems: "follow on" | "as typed" = "follow on"): Step {
  return (state) => {
    const spec = edit(state);
    if (!spec) return null;
    const changes = state.changes(spec.changes);
    const [before, after] = [
      { from: Infinity, to: 0 },
      { from: Infinity, to: 0 },
    ];
    changes.iterChangedRanges((fromA, toA, fromB, toB) => {
      Object.assign(before, { from: Math.min(before.from, fromA), to: toA });
      Object.assign(after, { from: Math.min(after.from, fromB), to: toB });
    });
    if (changes.empty) return spec;

    const survivors = new Map<number, Item>();
    for (const item of itemsAround(state, before))
      if (survives(item, changes)) survivors.set(changes.mapPos(item.marker.from, 1), item);
    const renumber: Step = (edited) => {
      const plans = itemsAround(edited, after).map((item): Plan => {
        const was = survivors.get(item.marker.from);
        const isNew = !was && item.marker.from >= after.from && item.marker.from <= after.to;
        const takes = isNew && newItems === "follow on" ? "number" : undefined;
        return { ...planOf(item), was, numbering: was?.numbering ?? item.numbering, takes };
      });
      return keepingSelection(edited, changesFor(plans));
    };
    return inTurn(() => spec, renumber)(state);
  };
}

/** Rewrites the marks and indentation that the plans alter. */
export function changesFor(plans: Plan[]): ChangeSpec[] {
  const staying = new Set(plans.filter((plan) => !plan.leaves).map((plan) => plan.was));
  const open: Placed[] = [];
  return plans.flatMap((plan) => {
    const { item } = plan;
    if (item.depth === 0 && !item.previous) open.length = 0;
    let previous: Placed | undefined;
    while ((open.at(-1)?.plan.depth ?? -1) >= plan.depth) previous = open.pop();
    const parent = open.at(-1);

    const numbering = plan.leaves ? undefined : numberFor(plan, parent, previous, staying);
    const placed = place(plan, numbering, parent, previous);
    if (plan.leaves) open.length = 0;
    else open.push(placed);
    return [...markChanges(placed), ...item.laterLines.flatMap((line) => shifted(line, placed))];
  });
}

function numberFor(
  { was, takes, numbering: own }: Plan,
  parent: Placed | undefined,
  previous: Placed | undefined,
  staying: Set<Item | undefined>,
): Numbering | undefined {
  const next = previous?.numbering && {
    ...previous.numbering,
    value: previous.numbering.value + 1,
  };
  if (takes === "level") return previous ? next : own && firstUnder(parent?.numbering);
  if (!own) return undefined;
  if (takes === "number") return next?.before === own.before ? next : own;
  if (!was) return own;

  const [oldParent, newParent] = [was.parent?.numbering, parent?.numbering];
  const numbering = oldParent && newParent ? underNewParent(own, oldParent, newParent) : own;
  const isUndisturbed =
    previous?.plan.was === was.previous &&
    previous?.numbering?.value === was.previous?.numbering?.value &&
    (previous === undefined) === (was.previous === undefined);
  if (isUndisturbed) return numbering;
  if (next && isSameSeries(next, numbering)) return next;
  if (parent && parent.plan.was !== was.parent) return { ...numbering, value: 1 };

  let { value } = numbering;
  for (let earlier = was.previous; earlier && value > 1; earlier = earlier.previous)
    if (!staying.has(earlier) && earlier.numbering && isSameSeries(earlier.numbering, own))
      value -= 1;
  return { ...numbering, value };
}

function place(plan: Plan, numbering?: Numbering, parent?: Placed, previous?: Placed): Placed {
  const { item } = plan;
  const { width } = indentOf(item.shape.line, item.quotes);
  const column = width + item.marker.mark.length + 1;
  if (plan.leaves) return { plan, mark: "", indent: 0, column: 0, shift: -column };

  const staysPut = plan.depth === item.depth && parent?.plan.item === item.parent;
  const indent = staysPut
    ? width + (parent?.shift ?? 0)
    : (previous?.indent ?? parent?.column ?? 0);
  const marks = [plan.takes && previous?.mark, item.marker.mark];
  const bullet = marks.find((mark) => mark && !/\d/.test(mark)) ?? "-";
  const mark = numbering && isMarkdownNumber(numbering) ? labelOf(numbering) : bullet;
  const newColumn = indent + mark.length + 1;
  return { plan, numbering, mark, indent, column: newColumn, shift: newColumn - column };
}

function markChanges({ plan: { item, leaves }, numbering, mark, indent }: Placed): ChangeSpec[] {
  const { marker, shape } = item;
  const spaces = indentOf(shape.line, item.quotes);
  const changes: ChangeSpec[] = [];
  if (indent !== spaces.width)
    changes.push({ from: spaces.from, to: spaces.to, insert: " ".repeat(indent) });

  const number = numbering && labelOf(numbering);
  if (mark !== marker.mark || number !== marker.number) {
    const clause = number === mark ? undefined : number;
    const words = leaves ? [] : [mark, clause ?? marker.box].filter(Boolean);
    const insert = words.map((word) => `${word} `).join("");
    changes.push({ from: marker.from, to: shape.inside, insert });
  }
  return changes;
}

function shifted(line: Line, { plan, shift }: Placed): ChangeSpec[] {
  const { from, to, width } = indentOf(line, plan.item.quotes);
  if (shift === 0 || line.text.slice(to - line.from).trim() === "") return [];
  return [{ from, to, insert: " ".repeat(Math.max(0, width + shift)) }];
}
