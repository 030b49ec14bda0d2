import { parseSkill } from "../parse-skill";
import type { SourceChanges } from "../types";
import { fieldChanges } from "./field-changes";

export function sourceChanges(before: string, after: string): SourceChanges {
  const [old, now] = [parseSkill(before), parseSkill(after)];
  return {
    fields: fieldChanges(old.fields, now.fields),
    frontmatter: {
      before: before.slice(0, old.bodyRange.from),
      after: after.slice(0, now.bodyRange.from),
    },
    body: { before: old.body, after: now.body },
  };
}
