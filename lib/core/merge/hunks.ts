import type { Effort } from "./effort";
import { matchTokens } from "./match-tokens";

/** What reading a token costs, in the steps of an `Effort`. */
const STEPS_PER_TOKEN = 8;

/** The old tokens from `from` up to `to` give way to `insert`. */
export interface Hunk {
  from: number;
  to: number;
  insert: string[];
}

/** The changes from one list of tokens to another, in order. No two touch. */
export function hunksBetween(before: string[], after: string[], effort: Effort): Hunk[] {
  const whole = narrowed({ from: 0, to: before.length, insert: after }, before);
  const [oldEnd, end] = [whole.to, whole.from + whole.insert.length];
  const hunks: Hunk[] = [];
  let from = whole.from;
  let insertFrom = whole.from;
  const closeAt = (to: number, insertTo: number): void => {
    if (to > from || insertTo > insertFrom) {
      hunks.push(narrowed({ from, to, insert: after.slice(insertFrom, insertTo) }, before));
    }
    from = to + 1;
    insertFrom = insertTo + 1;
  };

  if (effort.spend(STEPS_PER_TOKEN * (oldEnd - from + end - from))) {
    const [old, current] = [significant(before, from, oldEnd), significant(after, from, end)];
    for (const match of matchTokens(old.texts, current.texts, effort)) {
      const to = old.positions[match[0]] as number;
      const insertTo = current.positions[match[1]] as number;
      if (before[to] === after[insertTo]) closeAt(to, insertTo);
    }
  }
  closeAt(oldEnd, end);
  return hunks.filter((hunk) => hunk.to > hunk.from || hunk.insert.length > 0);
}

/** White space has no say in the alignment, or a line break could outvote a word. */
function significant(
  tokens: string[],
  from: number,
  to: number,
): { texts: string[]; positions: number[] } {
  const texts: string[] = [];
  const positions: number[] = [];
  for (let position = from; position < to; position += 1) {
    const text = (tokens[position] as string).trim();
    if (text === "") continue;
    texts.push(text);
    positions.push(position);
  }
  return { texts, positions };
}

/** Leaves out the tokens at either end that the hunk would only put back. */
function narrowed({ from, to, insert }: Hunk, before: string[]): Hunk {
  const limit = Math.min(to - from, insert.length);
  let head = 0;
  while (head < limit && before[from + head] === insert[head]) head += 1;
  let tail = 0;
  while (head + tail < limit && before[to - 1 - tail] === insert.at(-1 - tail)) tail += 1;
  return { from: from + head, to: to - tail, insert: insert.slice(head, insert.length - tail) };
}
