import { parseSkill } from "../parse-skill";
import { setField } from "./set-field";

/** Makes a skill at least as strict as a tier. Text whose settings cannot be read is left alone. */
export function withFloor(source: string, tier: number | null | undefined): string {
  const { problem, fields } = parseSkill(source);
  if (!tier || problem || (fields.minimumInferenceTier ?? Infinity) <= tier) return source;
  return setField(source, "minimumInferenceTier", tier);
}
