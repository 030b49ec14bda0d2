import { groupBy } from "../group-by";
import { shorten } from "../shorten";
import { applyEdits, formatCount, lineEnd, lineStart } from "../text";
import type { Repair, TextEdit, TextRange } from "../types";
import type { Mend } from "./mend";

const MAX_EXCERPT = 2_000;
const MAX_PER_CODE = 20;

/** What to tell the user about mends to `source`. A flood of one kind ends in a count. */
export function reportMends(source: string, mends: readonly Mend[]): Repair[] {
  return [...groupBy(mends, (mend) => mend.code)].flatMap(([code, alike]) => {
    const repairs = alike.slice(0, MAX_PER_CODE).map((mend) => report(source, mend));
    const unlisted = alike.length - repairs.length;
    if (unlisted === 0) return repairs;
    const message = `Made ${formatCount(unlisted)} more of the same kind.`;
    return [...repairs, { code, message, before: "", after: "" }];
  });
}

function report(source: string, { code, message, edits, invisible }: Mend): Repair {
  if (invisible) return { code, message, before: "", after: "" };
  const hunks = hunksOf(source, edits);
  const before = hunks.map(({ from, to }) => source.slice(from, to));
  const after = hunks.map(({ from, to, edits: own }) => {
    const shifted = own.map((edit) => ({ ...edit, from: edit.from - from, to: edit.to - from }));
    return applyEdits(source.slice(from, to), shifted);
  });
  return { code, message, before: excerpt(before, after), after: excerpt(after, before) };
}

type Hunk = TextRange & { edits: TextEdit[] };

/** The whole lines that the edits touch. Edits must be in text order. */
function hunksOf(source: string, edits: readonly TextEdit[]): Hunk[] {
  const hunks: Hunk[] = [];
  for (const edit of edits) {
    const last = hunks.at(-1);
    if (last && edit.to <= last.to) last.edits.push(edit);
    else hunks.push({ ...linesTouched(source, edit), edits: [edit] });
  }
  return hunks;
}

function linesTouched(source: string, edit: TextEdit): TextRange {
  const from = lineStart(source, edit.from);
  const endsLine = (source.slice(from, edit.from) + edit.insert).match(/[^\n]$/) === null;
  const sparesNextLine = endsLine && lineStart(source, edit.to) === edit.to;
  return { from, to: sparesNextLine ? edit.to : lineEnd(source, edit.to) };
}

/** The lines of one side of a change that the other side lacks. */
function excerpt(side: string[], otherSide: string[]): string {
  const unchanged = new Set(otherSide.join("\n").split("\n")).add("");
  const lines = side.join("\n").split("\n");
  return shorten(lines.filter((line) => !unchanged.has(line)).join("\n"), MAX_EXCERPT);
}
