import { RULE_LABELS } from "@/lib/core/skill-file/rules/labels";

/** What a column or label in a firm's own playbook can become. */
export const COLUMN_FIELDS = {
  topic: "Topic",
  preferred: RULE_LABELS.preferred,
  fallbacks: RULE_LABELS.fallbacks,
  unacceptable: RULE_LABELS.unacceptable,
  wording: RULE_LABELS.wording,
  guidance: RULE_LABELS.guidance,
  external_note: RULE_LABELS.external_note,
  approver: RULE_LABELS.approver,
  required: RULE_LABELS.required,
  details: "Keep under its own label",
};

export type ColumnField = keyof typeof COLUMN_FIELDS;

export interface Column {
  /** As the file has it. */
  name: string;
  field: ColumnField;
  /** The start of its first text. */
  sample: string;
}
