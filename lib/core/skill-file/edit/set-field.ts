import { FIELDS } from "../fields/field-table";
import { pathIn, pathsOf } from "../fields/locate";
import { canonicalJson } from "../fields/match-entries";
import { strayTiers } from "../fields/stray-tiers";
import type { FieldName, SkillFields } from "../types";
import { type DraftMap, entriesOf, withValue } from "../yaml/draft";
import { type KeyPath, nodeAt, type YamlNode } from "../yaml/tree";
import { parseForEditing, rewriteFrontmatter } from "./rewrite";

/**
 * The smallest edit after which the field reads back as `value`, except that required inputs always
 * read back before optional ones. Throws a SkillEditError if the frontmatter is broken or too big.
 */
export function setField<K extends FieldName>(
  source: string,
  field: K,
  value: SkillFields[K],
): string {
  const skill = parseForEditing(source);
  if (canonicalJson(skill.fields[field]) === canonicalJson(value)) return source;
  return rewriteFrontmatter(skill, withField(entriesOf(skill.yaml), skill.yaml, field, value));
}

/** Changes one field in a draft of `root`. */
export function withField<K extends FieldName>(
  draft: DraftMap,
  root: YamlNode | undefined,
  field: K,
  value: SkillFields[K],
): DraftMap {
  const path = pathIn(root, field);
  const written = FIELDS[field].codec.write(value, nodeAt(root, path));
  const strays =
    field === "minimumInferenceTier" ? [...strayTiers(root)].map((one) => one.path) : [];
  if (written !== undefined) return without(withValue(draft, path, written), strays);

  // A copy left in a weaker place would show through.
  return without(draft, [...pathsOf(field).filter((other) => nodeAt(root, other)), ...strays]);
}

function without(draft: DraftMap, paths: KeyPath[]): DraftMap {
  return paths.reduce((rest, path) => withValue(rest, path, undefined), draft);
}
