import type { FieldName, SkillFields } from "../types";
import type { YamlNode } from "../yaml/tree";
import {
  type Codec,
  flag,
  optionalNumber,
  optionalText,
  requiredText,
  splitOnCommas,
  splitTools,
  textList,
} from "./codec";
import { columnList, inputList } from "./entries";
import { FIELD_NAMES, fieldNode } from "./locate";
import { strayTiers, tierMeant } from "./stray-tiers";

export const CODECS: { [K in FieldName]: Codec<SkillFields[K]> } = {
  name: requiredText,
  description: requiredText,
  title: optionalText,
  version: optionalText,
  author: optionalText,
  jurisdiction: optionalText,
  category: optionalText,
  license: optionalText,
  compatibility: optionalText,
  argumentHint: optionalText,
  whenToUse: optionalText,
  outputFormat: optionalText,
  tags: textList(splitOnCommas),
  triggerExamples: textList((text) => [text]),
  allowedTools: textList(splitTools),
  toolUsage: textList(splitOnCommas),
  inputs: inputList,
  columns: columnList,
  minimumInferenceTier: optionalNumber,
  ensembleVerification: flag(false),
  useOrganizationProfile: flag(true),
  isOrganizationProfile: flag(false),
  selfImprovement: flag(false),
  disableModelInvocation: flag(false),
  userInvocable: flag(true),
  alwaysApply: flag(false),
};

export function readFields(root: YamlNode | undefined): SkillFields {
  const entries = FIELD_NAMES.map((field) => [field, CODECS[field].read(fieldNode(root, field))]);
  const fields = Object.fromEntries(entries) as SkillFields;
  for (const { node } of strayTiers(root)) {
    const tier = tierMeant(node);
    if (tier && tier < (fields.minimumInferenceTier ?? Infinity))
      fields.minimumInferenceTier = tier;
  }
  return fields;
}
