import { readNumber } from "../fields/codec";
import { fieldNode } from "../fields/locate";
import { parseSkill } from "../parse-skill";
import { entriesOf } from "../yaml/draft";
import { parseForEditing, rewriteFrontmatter } from "./rewrite";
import { withField } from "./set-field";

/**
 * Makes a skill at least as strict as a tier, in the place where other tools look for it. Text whose
 * settings cannot be read is left alone.
 */
export function withFloor(source: string, tier: number | null | undefined): string {
  const { problem, fields, yaml } = parseSkill(source);
  const inPlace = readNumber(fieldNode(yaml, "minimumInferenceTier"));
  if (!tier || problem || (inPlace ?? Infinity) <= tier) return source;
  const strictest = Math.min(tier, fields.minimumInferenceTier ?? tier);
  const draft = withField(entriesOf(yaml), yaml, "minimumInferenceTier", strictest);
  return rewriteFrontmatter(parseForEditing(source), draft);
}
