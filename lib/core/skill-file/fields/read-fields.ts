import type { SkillFields } from "../types";
import type { YamlNode } from "../yaml/tree";
import { FIELDS } from "./field-table";
import { FIELD_NAMES, fieldNode } from "./locate";
import { strayTiers, tierMeant } from "./stray-tiers";

export function readFields(root: YamlNode | undefined): SkillFields {
  const entries = FIELD_NAMES.map((field) => [
    field,
    FIELDS[field].codec.read(fieldNode(root, field)),
  ]);
  const fields = Object.fromEntries(entries) as SkillFields;
  for (const { node } of strayTiers(root)) {
    const tier = tierMeant(node);
    if (tier && tier < (fields.minimumInferenceTier ?? Infinity))
      fields.minimumInferenceTier = tier;
  }
  return fields;
}
