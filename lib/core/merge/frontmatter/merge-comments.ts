import { groupBy } from "@/lib/core/skill-file/group-by";
import { type ParsedSkill, parseSkill } from "@/lib/core/skill-file/parse-skill";
import { applyEdits, lineBreakOf, lineEnd, lineStart } from "@/lib/core/skill-file/text";
import type { TextEdit } from "@/lib/core/skill-file/types";
import { mapVersions, prevailingSide, type Versions } from "../merge";
import { type Comment, commentsOf, startsByPath } from "./comments";
import { fingerprint } from "./values";

/** Gives `merged` each comment that either side added, and none that either side removed. */
export function mergeComments(merged: ParsedSkill, skills: Versions<ParsedSkill>): string {
  const byText = (skill: ParsedSkill): Map<string, Comment[]> =>
    groupBy(commentsOf(skill), (comment) => comment.text);
  const comments = mapVersions(skills, byText);
  const present = byText(merged);

  const missing: Comment[] = [];
  const surplus: Comment[] = [];
  for (const text of new Set([...comments.mine.keys(), ...comments.theirs.keys()])) {
    const copies = mapVersions(comments, (groups) => groups.get(text) ?? []);
    const counts = mapVersions(copies, (list) => list.length);
    const side = prevailingSide(counts) ?? (counts.mine > counts.theirs ? "mine" : "theirs");
    const kept = present.get(text) ?? [];
    missing.push(...unmatched(copies[side], kept));
    surplus.push(...unmatched(kept, copies[side]));
  }

  const tidied = editSafely(merged, [surplus.map((comment) => removal(merged, comment))]);
  const inOrder = missing.toSorted((a, b) => a.from - b.from);
  const onOwnLines = inOrder.map((comment) => ({ ...comment, isTrailing: false }));
  // A comment inside a value of several lines would change it. At the top it never can.
  return editSafely(tidied, [
    insertions(tidied, inOrder),
    insertions(tidied, onOwnLines),
    inOrder.map(({ text }) => ownLine(tidied, tidied.frontmatterRange?.from ?? 0, text)),
  ]).source;
}

/** As many of `comments` as `others` is short of, preferring those on a subject that it lacks. */
function unmatched(comments: Comment[], others: Comment[]): Comment[] {
  const subjects = new Set(others.map(({ subject }) => subject));
  return comments
    .toSorted((a, b) => Number(subjects.has(b.subject)) - Number(subjects.has(a.subject)))
    .slice(others.length);
}

/** Makes the first set of edits that leaves every value as it is. */
function editSafely(skill: ParsedSkill, attempts: TextEdit[][]): ParsedSkill {
  for (const edits of attempts) {
    const edited = parseSkill(applyEdits(skill.source, edits));
    if (!edited.problem && fingerprint(edited.yaml) === fingerprint(skill.yaml)) return edited;
  }
  return skill;
}

function removal({ source }: ParsedSkill, { from, to, isTrailing }: Comment): TextEdit {
  const line = lineStart(source, from);
  if (!isTrailing) return { from: line, to: source.indexOf("\n", to) + 1, insert: "" };
  return { from: line + source.slice(line, from).trimEnd().length, to, insert: "" };
}

function insertions(skill: ParsedSkill, comments: Comment[]): TextEdit[] {
  const starts = startsByPath(skill);
  const takenLineEnds = new Set(commentsOf(skill).map(({ to }) => to));
  return comments.map(({ subject = "", isTrailing, text }) => {
    const start = starts.get(subject);
    if (start === undefined) return ownLine(skill, skill.frontmatterRange?.to ?? 0, text);
    const end = lineEnd(skill.source, start);
    if (!isTrailing || takenLineEnds.has(end)) return ownLine(skill, start, text);
    takenLineEnds.add(end);
    return { from: end, to: end, insert: ` ${text}` };
  });
}

/** Puts the comment above the line that holds `offset`, indented like it. */
function ownLine({ source }: ParsedSkill, offset: number, text: string): TextEdit {
  const from = lineStart(source, offset);
  const indent = " ".repeat(source.slice(from).search(/[^ ]/));
  return { from, to: from, insert: indent + text + lineBreakOf(source) };
}
