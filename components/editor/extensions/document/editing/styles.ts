import type { ChangeSpec, EditorState } from "@codemirror/state";
import { clauseLabelOf } from "@/lib/core/markdown/clause-label";
import { type Block, blockBeside, endOfLines } from "../reading/blocks";
import { spotAt } from "../reading/caret";
import { textOf } from "../reading/glyphs";
import { headingLevelOf } from "../reading/line-shape";
import { numberingOf } from "../reading/numbering";
import { runsOf } from "../reading/runs";
import { deleteRange } from "./deleting";
import {
  keepAsWords,
  leaveList,
  type ListKind,
  listKindOf,
  restyleItems,
  selectedProse,
} from "./lists";
import { renumbering } from "./renumber";
import { gapsAfter, inTurn, keepingSelection, type Step } from "./steps";

/** Level 0 is ordinary text. */
export function setHeading(level: number): Step {
  const mark = level > 0 ? `${"#".repeat(level)} ` : "";
  const restyle: Step = (state) => {
    const blocks = withWords(state).filter(({ shape }) => headingLevelOf(shape) !== level);
    return withMark(state, blocks, mark);
  };
  return level > 0 ? inTurn(leaveList, restyle) : restyle;
}

export function toggleList(kind: ListKind): Step {
  return (state) => {
    const blocks = withWords(state);
    if (blocks.length === 0) return null;
    if (blocks.every((block) => listKindOf(block) === kind)) return leaveList(state);
    return inTurn(
      restyleItems(kind),
      renumbering(startList(kind === "bullets" ? "- " : "1. ")),
    )(state);
  };
}

function startList(mark: string): Step {
  return (state) =>
    withMark(
      state,
      withWords(state).filter(({ shape }) => !shape.marker),
      mark,
    );
}

/** As in Word, a number or a dash and then a space, at the start of a paragraph, starts a list. */
export const autoformat: Step = (state) => {
  const { head } = state.selection.main;
  const { block, glyphs, index } = spotAt(state, head);
  const { kind, marker } = block.shape;
  const typed = glyphs.slice(0, index).map(textOf).join("");
  if (kind !== "text" || marker?.number || !/^\S+ $/.test(typed)) return null;
  const mark = markFor(typed.trim(), blockBeside(state, block, -1)?.shape.marker !== undefined);
  if (!mark) return null;

  const start: Step = (cleared) => {
    if (!marker) return startList(mark)(cleared);
    return keepingSelection(cleared, { from: marker.from, to: block.from, insert: mark });
  };
  return renumbering(inTurn(deleteRange({ from: block.from, to: head }), start), "as typed")(state);
};

function markFor(typed: string, followsItem: boolean): string | undefined {
  if (typed === "-" || /^\d{1,3}[.)]$/.test(typed)) return `${typed} `;
  if (clauseLabelOf(typed) !== typed) return undefined;
  // "2.5 million" and "J. Smith" start sentences more often than lists.
  const isLikely = typed.startsWith("(") || numberingOf(typed).value === 1;
  return isLikely || (followsItem && /^\d/.test(typed)) ? `- ${typed} ` : undefined;
}

/** Empty paragraphs are passed over, unless there is nothing else: the user is about to type. */
function withWords(state: EditorState): Block[] {
  const blocks = selectedProse(state);
  const filled = blocks.filter(({ from, to, shape }) => to > from || shape.marker);
  return filled.length > 0 ? filled : blocks.slice(0, 1);
}

/** Starts each block with this mark, in place of any heading's. */
function withMark(state: EditorState, blocks: Block[], mark: string): ReturnType<Step> {
  const isHeading = mark.startsWith("#");
  // Only a heading ends at the end of its line, so only a heading needs no gaps.
  const gaps = blocks
    .filter(({ shape }) => shape.kind === "heading" && !isHeading)
    .flatMap((block) => [
      block.shape.line.number - 1,
      state.doc.lineAt(endOfLines(state, block)).number,
    ]);

  const changes = blocks.map((block): ChangeSpec => {
    const newlines = runsOf(state, block).filter(({ atom }) => atom === "newline");
    const indent = " ".repeat(mark.indexOf(" ") + 1);
    const spaces = /^[ \t]*/.exec(state.sliceDoc(block.from, block.to))?.[0].length ?? 0;
    return [
      { from: block.shape.inside, to: block.from + spaces, insert: mark },
      isHeading ? [] : keepAsWords(state, block),
      newlines.map(({ from, to }) =>
        isHeading ? { from, to, insert: " " } : { from: to, insert: indent },
      ),
      { from: block.to, to: endOfLines(state, block) },
    ];
  });
  return keepingSelection(state, [gapsAfter(state, gaps), changes]);
}
