import { slugify } from "@/lib/core/skill-file/names";
import { fieldOfLabel, RULE_LABELS, type RuleField } from "@/lib/core/skill-file/rules/labels";
import type { Rule } from "@/lib/core/skill-file/rules/rule";
import { oneLine, spellLine, spellText } from "@/lib/core/skill-file/rules/spelling";

const LONGEST_NEW_ID = 40;
const LONGEST_LABEL = 200;

/** A rule to write. What is left out is not written, and an id is made from the topic. */
export type NewRule = Partial<Rule> & Pick<Rule, "topic">;

export function writeRule(rule: NewRule & Pick<Rule, "id">, level = 3): string {
  const bullets = (field: RuleField): string[] =>
    textsOf(rule[field]).map((text, at) => writeBullet(labelOf(field, at), text));
  const fields = (Object.keys(RULE_LABELS) as RuleField[]).filter((field) => field !== "id");
  const details = (rule.details ?? []).map(({ label, text }) => writeBullet(ownLabel(label), text));
  const list = [...fields.flatMap(bullets), ...details, ...bullets("id")];
  return `${"#".repeat(level)}${spellTopic(rule.topic)}\n\n${list.join("\n")}`;
}

/** With the space that parts it from a heading's marks. */
export function spellTopic(topic: string): string {
  return ` ${spellLine(oneLine(topic)).replace(/#$/, "\\#")}`.trimEnd();
}

export function writeBullet(label: string, text: string): string {
  return `- **${label}:**${spellText(text)}`;
}

export function labelOf(field: RuleField, at: number): string {
  return field === "fallbacks" ? `${RULE_LABELS.fallbacks} ${at + 1}` : RULE_LABELS[field];
}

/** A field's value as the texts of its bullets. */
export function textsOf(value: Rule[RuleField] | undefined): string[] {
  if (typeof value === "boolean") return [value ? "Yes" : "No"];
  return [value ?? []].flat().filter((text) => text.trim() !== "");
}

/** Gives each rule that has no id one that is made from its topic. */
export function idGiver(
  taken: (string | undefined)[] = [],
): (rule: NewRule) => NewRule & Pick<Rule, "id"> {
  const used = new Set(taken);
  const lastNumbers = new Map<string, number>();
  return (rule) => {
    if (rule.id) return { ...rule, id: rule.id };
    const stem = slugify(rule.topic).slice(0, LONGEST_NEW_ID).replace(/-$/, "") || "rule";
    let [id, number] = [stem, lastNumbers.get(stem) ?? 1];
    while (used.has(id)) id = `${stem}-${(number += 1)}`;
    lastNumbers.set(stem, number);
    used.add(id);
    return { ...rule, id };
  };
}

/** A label of the author's own must not be read back as one of the rule's fields. */
function ownLabel(label: string): string {
  const plain =
    oneLine(label)
      .slice(0, LONGEST_LABEL - 10)
      .trim() || "Note";
  const isTaken = fieldOfLabel(plain.replace(/[*_]|:.*/g, ""));
  return (isTaken ? `(${plain})` : plain).replace(/[\\*_`<]/g, "\\$&");
}
