import { advice } from "../diagnostics";
import type { ChecklistItem, Fix, SkillPart, TextRange } from "../types";

export interface Shortfall {
  range: TextRange;
  message: string;
  fix?: Fix;
  /** When the advice is not the usual one for the rule. */
  code?: string;
}

/** One authoring rule applied to one skill: a line of the checklist, and its advice if unmet. */
export function check(
  code: string,
  field: SkillPart,
  label: string,
  unmet: Shortfall | null,
): ChecklistItem {
  const given = unmet && advice(unmet.code ?? code, field, unmet.range, unmet.message, unmet.fix);
  return { code, label, field, advice: given };
}
