import type { RootContent } from "mdast";
import { isTitleLike } from "../kept";
import { plainText } from "../read/plain-text";
import type { Found, PlaybookFile } from "../types";
import { readLabelledProse } from "./labelled-prose";
import { linesOf } from "./lines";
import { type GridSetting, readGrid } from "./read-grid";

/**
 * Everything in the file, in order, as what may be rules and what is not. When `isGuessing`, a
 * layout is told by its shape alone, as it must be for headings in another language.
 */
export function findCandidates(blocks: PlaybookFile["blocks"], isGuessing: boolean): Found[] {
  const repeatedLabels = isGuessing ? repeatedLabelsIn(blocks) : new Set<string>();
  const setting: GridSetting = { isGuessing, repeatedLabels };
  const found: Found[][] = [];
  let prose: RootContent[] = [];
  for (const block of blocks) {
    if (block.type !== "grid") {
      prose.push(block);
      continue;
    }
    const titleAt = titleIndex(prose);
    const [title, ...remarks] = titleAt < 0 ? [] : prose.slice(titleAt);
    const inGrid = readGrid(block.rows, title && plainText(title), setting);
    const [first] = inGrid;
    const isTopic = title !== undefined && first?.type === "candidate" && first.title !== undefined;
    if (isTopic) {
      found.push(readLabelledProse(prose.slice(0, titleAt), repeatedLabels), inGrid, remarks);
    } else found.push(readLabelledProse(prose, repeatedLabels), inGrid.slice(title ? 1 : 0));
    prose = [];
  }
  return [...found.flat(), ...readLabelledProse(prose, repeatedLabels)];
}

/** The line just above a table if it is short, or else the heading of the paragraphs above it. */
function titleIndex(prose: RootContent[]): number {
  const last = prose.at(-1);
  const lines = last ? linesOf(last) : [];
  if (lines.length === 1 && lines.every(({ text }) => isTitleLike(text) && !text.endsWith(":")))
    return prose.length - 1;
  const at = prose.findLastIndex(({ type }) => type !== "paragraph");
  return prose[at]?.type === "heading" ? at : -1;
}

function repeatedLabelsIn(blocks: PlaybookFile["blocks"]): Set<string> {
  const labels = blocks.flatMap((block) =>
    block.type === "grid"
      ? block.rows.map(([first]) => first?.text ?? "")
      : linesOf(block).map(({ label, rest }) => (rest ? label : "")),
  );
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  for (const label of labels.filter(Boolean)) (seen.has(label) ? repeated : seen).add(label);
  return repeated;
}
