import { FIELD_NAMES } from "../fields/locate";
import { readFields } from "../fields/read-fields";
import type { SkillFields } from "../types";
import type { DraftMap } from "../yaml/draft";
import { parseForEditing, rewriteFrontmatter } from "./rewrite";
import { withField } from "./set-field";

/** A new SKILL.md: name, description, and then whichever other fields differ from their defaults. */
export function composeSkill(fields: Partial<SkillFields>, body: string): string {
  const defaults = readFields(undefined);
  let draft: DraftMap = new Map();
  for (const field of FIELD_NAMES) {
    draft = withField(draft, undefined, field, fields[field] ?? defaults[field]);
  }
  return rewriteFrontmatter(parseForEditing("---\n---\n\n"), draft) + body;
}
