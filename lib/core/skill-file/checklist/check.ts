import type { ChecklistItem, Fix, TextRange } from "../types";

/** One authoring rule applied to one skill: a line of the checklist, and its advice if unmet. */
export interface Check extends Omit<ChecklistItem, "advice"> {
  unmet: Shortfall | null;
}

export interface Shortfall {
  range: TextRange;
  message: string;
  fix?: Fix;
  /** When the advice is not the usual one for the rule. */
  code?: string;
}
