import type { Rule } from "./rule";

/** What each of a rule's bullets is labelled, in the order in which they are written. */
export const RULE_LABELS = {
  preferred: "Preferred position",
  fallbacks: "Fallback",
  unacceptable: "Unacceptable",
  wording: "Standard wording",
  guidance: "Internal guidance",
  external_note: "Note for the other side",
  approver: "Approver",
  required: "Required",
  id: "Rule ID",
} satisfies Partial<Record<keyof Rule, string>>;

export type RuleField = keyof typeof RULE_LABELS;

/** The heading that new rules are put under. */
export const RULES_HEADING = "Rules";

const FIELD_OF_LABEL = new Map<string, RuleField>([
  ...Object.entries(RULE_LABELS).map(
    ([field, label]) => [label.toLowerCase(), field as RuleField] as const,
  ),
  ["preferred", "preferred"],
  ["wording", "wording"],
  ["guidance", "guidance"],
]);

export function fieldOfLabel(label: string): RuleField | undefined {
  const plain = label.trim().toLowerCase();
  return /^fallback ?\d+$/.test(plain) ? "fallbacks" : FIELD_OF_LABEL.get(plain);
}
