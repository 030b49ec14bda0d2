export { checkRules } from "@/lib/core/skill-file/lint/rules";
export { RULE_LABELS } from "@/lib/core/skill-file/rules/labels";
export { hasPosition, rulesOf } from "@/lib/core/skill-file/rules/read-playbook";
export type { Rule } from "@/lib/core/skill-file/rules/rule";
export { composePlaybook, type PlaybookPart } from "./compose-playbook";
export type { NewRule } from "./write-rules";
