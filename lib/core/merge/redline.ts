import { Effort } from "./effort";
import { hunksBetween } from "./hunks";
import { affordsWords, splitLines, splitWords } from "./tokens";

export interface RedlineRun {
  kind: "same" | "added" | "removed";
  text: string;
}

/** Word by word. Without its added runs it spells `before`; without its removed runs, `after`. */
export function redline(
  before: string,
  after: string,
  effort = new Effort([before, after]),
): RedlineRun[] {
  const compareWords = (removed: string, added: string): RedlineRun[] =>
    affordsWords([removed, added], effort)
      ? compare(splitWords(removed), splitWords(added), effort, replacement)
      : replacement(removed, added);

  const runs: RedlineRun[] = [];
  const pieces = compare(splitLines(before), splitLines(after), effort, compareWords);
  for (const { kind, text } of pieces) {
    const last = runs.at(-1);
    if (last?.kind === kind) last.text += text;
    else if (text !== "") runs.push({ kind, text });
  }
  return runs;
}

export interface RedlineLine {
  runs: RedlineRun[];
  changed: boolean;
}

/** The same redline, cut into lines, so that each can be folded away or commented on. */
export function redlineByLine(before: string, after: string): RedlineLine[] {
  let line: RedlineLine = { runs: [], changed: false };
  const lines = [line];
  for (const { kind, text } of redline(before, after)) {
    for (const piece of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      line.runs.push({ kind, text: piece });
      line.changed ||= kind !== "same";
      if (piece.endsWith("\n")) lines.push((line = { runs: [], changed: false }));
    }
  }
  return lines.filter(({ runs }) => runs.length > 0);
}

function compare(
  before: string[],
  after: string[],
  effort: Effort,
  showChange: (removed: string, added: string) => RedlineRun[],
): RedlineRun[] {
  let done = 0;
  const sameUpTo = (to: number): RedlineRun => ({
    kind: "same",
    text: before.slice(done, to).join(""),
  });
  const runs = hunksBetween(before, after, effort).flatMap(({ from, to, insert }) => {
    const same = sameUpTo(from);
    done = to;
    return [same, ...showChange(before.slice(from, to).join(""), insert.join(""))];
  });
  return [...runs, sameUpTo(before.length)];
}

/** The space before a replaced word belongs to both versions, so it is left unmarked. */
function replacement(removed: string, added: string): RedlineRun[] {
  const shared = removed.startsWith(" ") && added.startsWith(" ") ? " " : "";
  return [
    { kind: "same", text: shared },
    { kind: "removed", text: removed.slice(shared.length) },
    { kind: "added", text: added.slice(shared.length) },
  ];
}
