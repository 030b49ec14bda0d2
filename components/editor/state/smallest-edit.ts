import type { TextEdit } from "@/lib/core/skill-file";

const BLOCK = 1024;

/** The one replacement that turns `before` into `after`, leaving their common ends alone. */
export function smallestEdit(before: string, after: string): TextEdit {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before.charCodeAt(head) === after.charCodeAt(head)) head += 1;

  let [to, end] = [before.length, after.length];
  // An edit to a field leaves the whole body as it was, so that is passed over a block at a time.
  const blockBefore = (text: string, at: number): string => text.slice(at - BLOCK, at);
  while (Math.min(to, end) - BLOCK >= head && blockBefore(before, to) === blockBefore(after, end)) {
    to -= BLOCK;
    end -= BLOCK;
  }
  while (to > head && end > head && before.charCodeAt(to - 1) === after.charCodeAt(end - 1)) {
    to -= 1;
    end -= 1;
  }
  return { from: head, to, insert: after.slice(head, end) };
}
