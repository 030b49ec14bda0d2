import { parseSkill } from "../parse-skill";
import { type FieldChange, fieldChanges } from "./field-changes";

export interface TextChange {
  before: string;
  after: string;
}

export interface SourceChanges {
  fields: FieldChange[];
  /** As written, since it can hold comments and keys that no field shows. */
  frontmatter: TextChange;
  body: TextChange;
}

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
