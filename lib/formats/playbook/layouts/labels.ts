import { oneLine } from "@/lib/core/skill-file/rules/spelling";

/** The name for text that stands within a rule and has no label. */
export const UNLABELLED = "Other text";

export function labelName(label: string): string {
  return oneLine(label).replace(/ ?:$/, "");
}
