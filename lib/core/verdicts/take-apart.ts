import { checkRules, type Rule } from "@/lib/core/playbook";
import { HOW_TO_APPLY } from "@/lib/core/playbook/compose-playbook";
import { fillNames } from "@/lib/core/prompt/substitute";
import { RULES_HEADING } from "@/lib/core/skill-file/rules/labels";
import { placedRules } from "@/lib/core/skill-file/rules/read-playbook";

// A review sends a playbook's instructions with every request, and its rules one at a time.

/** Each with the heading that it comes under, and any prose among its bullets, as further details. */
export function rulesToCheck(source: string): Rule[] {
  return placedRules(source).map(({ rule, group, others }) => {
    const under = group && group !== RULES_HEADING ? [{ label: "Listed under", text: group }] : [];
    const notes = others.map(({ from, to }) => ({ label: "Note", text: source.slice(from, to) }));
    return { ...rule, details: [...under, ...rule.details, ...notes] };
  });
}

/** Text that was meant as a rule gets no verdict if it cannot be read as one, which must be said. */
export function noticesOfUnreadRules(source: string): string[] {
  const codes = new Set([...checkRules({ source })].map(({ code }) => code));
  const notices = [
    codes.has("rule_not_read") &&
      "Part of the playbook looks like a rule but could not be read as one, so it has no verdict. The playbook’s editor shows where.",
    codes.has("rule_repeated_label") &&
      "A rule has the same label twice, so two rules may have been checked as one. The playbook’s editor shows where.",
  ];
  return notices.filter((notice) => notice !== false);
}

/** Also without the stock advice for other tools, which is to go through every rule in one reply. */
export function withoutRules(source: string): string {
  const rules = placedRules(source);
  const gaps = [...rules, undefined].map((next, at) =>
    source.slice(rules[at - 1]?.to ?? 0, next?.from),
  );
  return gaps
    .filter((gap) => gap.trim() !== "")
    .join("")
    .replace(HOW_TO_APPLY, "");
}

export function withInputs(rule: Rule, inputs: Record<string, unknown>): Rule {
  const fill = (text: string): string => fillNames(text, inputs);
  return {
    ...rule,
    topic: fill(rule.topic),
    preferred: fill(rule.preferred),
    fallbacks: rule.fallbacks.map(fill),
    unacceptable: fill(rule.unacceptable),
    wording: fill(rule.wording),
    guidance: fill(rule.guidance),
    external_note: fill(rule.external_note),
    approver: fill(rule.approver),
    details: rule.details.map(({ label, text }) => ({ label, text: fill(text) })),
  };
}
