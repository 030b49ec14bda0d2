import { outlineOf } from "@/lib/core/skill-file/body/outline";
import { setField } from "@/lib/core/skill-file/edit/set-field";
import { parseSkill } from "@/lib/core/skill-file/parse-skill";
import { RULE_LABELS, type RuleField, RULES_HEADING } from "@/lib/core/skill-file/rules/labels";
import {
  type PlacedRule,
  placedRules,
  rulesOf,
  textOf,
} from "@/lib/core/skill-file/rules/read-playbook";
import type { Entry } from "@/lib/core/skill-file/rules/sections";
import { oneLine } from "@/lib/core/skill-file/rules/spelling";
import { applyEdits, lineBreakOf } from "@/lib/core/skill-file/text";
import type { TextEdit, TextRange } from "@/lib/core/skill-file/types";
import { CONTRACT_INPUT, HOW_TO_APPLY } from "./compose-playbook";
import { respell } from "./respell";
import { labelOf, spellTopic, writeBullet, writeRule } from "./write-rules";

// Each of these changes one rule's text and nothing else. An unknown id changes nothing.

const FIELD_ORDER = Object.keys(RULE_LABELS) as RuleField[];

export function setTopic(source: string, id: string, topic: string): string {
  return editRule(source, id, ({ heading, from, rule }) => {
    if (oneLine(topic) === rule.topic) return [];
    if (heading) return [{ ...heading.titleRange, insert: spellTopic(topic) }];
    return [{ from, to: from, insert: `###${spellTopic(topic)}\n\n` }];
  });
}

/** Gives a field one bullet for each text, even an empty one. */
export function setBullets(source: string, id: string, field: RuleField, texts: string[]): string {
  return editRule(source, id, (placed, text) => bulletEdits(text, placed, field, texts));
}

/** `at` counts the rule's `details`. Without a text, that one is removed. */
export function setDetail(source: string, id: string, at: number, detail?: string): string {
  return editRule(source, id, ({ entries }, text) => {
    const entry = entries.filter(({ field }) => !field)[at];
    if (!entry) return [];
    return [detail === undefined ? removal(text, entry) : retext(text, entry, detail)];
  });
}

/** An empty rule, after the given one or else after the last. The first makes a skill a playbook. */
export function addRule(source: string, id: string, afterId = rulesOf(source).at(-1)?.id): string {
  const blank = (level?: number): string => writeRule({ id, topic: "" }, level);
  if (afterId !== undefined) {
    return editRule(source, afterId, ({ to, heading }) => [
      { from: to, to, insert: `\n\n${blank(heading?.level)}` },
    ]);
  }
  const { inputs } = parseSkill(source).fields;
  const takesContract = inputs.some(
    ({ type, name }) => type === "document" || name === CONTRACT_INPUT.name,
  );
  const skill = parseSkill(
    takesContract ? source : setField(source, "inputs", [CONTRACT_INPUT, ...inputs]),
  );
  const { headings, end } = outlineOf(skill.source, skill.bodyRange);
  const emptied = headings.find(({ title }) => title === RULES_HEADING);
  const hasMethod = skill.body.includes(HOW_TO_APPLY.slice(0, HOW_TO_APPLY.indexOf("\n")));
  const blocks = [!emptied && `## ${RULES_HEADING}`, blank(), !hasMethod && HOW_TO_APPLY].filter(
    Boolean,
  );
  const at = emptied?.sectionEnd ?? end;
  const rest = skill.source.slice(at);
  const added = `\n\n${blocks.join("\n\n")}\n${rest === "" ? "" : "\n"}`;
  return skill.source.slice(0, at).trimEnd() + added.replaceAll("\n", lineBreakOf(source)) + rest;
}

export function removeRule(source: string, id: string): string {
  return editRule(source, id, (placed, text) => [removal(text, placed)], id);
}

/** Puts it just before or after another rule, and so under the same heading. */
export function moveRule(
  source: string,
  id: string,
  side: "before" | "after",
  otherId: string,
): string {
  return editRule(source, id, (placed, text) => {
    const other = placedRules(text).find(({ rule }) => rule.id === otherId);
    if (!other || other === placed) return [];
    const moved = text.slice(placed.from, placed.to).replaceAll("\r\n", "\n");
    const at = side === "before" ? other.from : other.to;
    const insert = side === "before" ? `${moved}\n\n` : `\n\n${moved}`;
    return [removal(text, placed), { from: at, to: at, insert }];
  });
}

/** A rule that goes by its topic is given its id in writing, if the edit would otherwise change it. */
function editRule(
  source: string,
  id: string,
  editsOf: (placed: PlacedRule, source: string) => TextEdit[],
  removedId?: string,
): string {
  const attempt = (text: string): string => {
    const placed = placedRules(text).find(({ rule }) => rule.id === id);
    return placed ? apply(text, editsOf(placed, text)) : text;
  };
  const before = placedRules(source);
  const edited = attempt(source);
  const ids = new Set(rulesOf(edited).map((rule) => rule.id));
  const lost = before.filter(({ rule }) => !ids.has(rule.id) && rule.id !== removedId);
  if (lost.length === 0) return edited;
  return attempt(
    apply(
      source,
      lost.flatMap((placed) => bulletEdits(source, placed, "id", [placed.rule.id])),
    ),
  );
}

function apply(source: string, edits: TextEdit[]): string {
  const lineBreak = lineBreakOf(source);
  return applyEdits(
    source,
    edits.map((edit) => ({ ...edit, insert: edit.insert.replace(/\r?\n/g, lineBreak) })),
  );
}

function bulletEdits(
  source: string,
  { entries }: PlacedRule,
  field: RuleField,
  texts: string[],
): TextEdit[] {
  const own = entries.filter((entry) => entry.field === field);
  const edits = own.map((entry, at) => {
    const text = texts[at];
    return text === undefined
      ? removal(source, entry, entry === entries[0])
      : retext(source, entry, text);
  });
  const added = texts
    .map((text, at) => writeBullet(labelOf(field, at), text))
    .slice(own.length)
    .join("\n");
  if (added === "") return withoutOverlaps(edits);

  const comesBefore = (entry: Entry): boolean =>
    field === "id" ||
    (entry.field !== undefined && FIELD_ORDER.indexOf(entry.field) < FIELD_ORDER.indexOf(field));
  const previous = own.at(-1) ?? entries.findLast(comesBefore);
  const at = previous?.to ?? (entries[0] as Entry).from;
  return [...edits, { from: at, to: at, insert: previous ? `\n${added}` : `${added}\n` }];
}

function retext(source: string, entry: Entry, text: string): TextEdit {
  const { textFrom: from, to } = entry;
  const spelt = source.slice(from, to);
  return { from, to, insert: text === textOf(source, entry) ? spelt : respell(spelt, text) };
}

/** With the white space before it, or for the first of a list, with that after it. */
function removal(source: string, { from, to }: TextRange, isFirst = false): TextEdit {
  if (isFirst && /^\r?\n[-*+] /.test(source.slice(to, to + 4)))
    return { from, to: source.indexOf("\n", to) + 1, insert: "" };
  return { from: source.slice(0, from).trimEnd().length, to, insert: "" };
}

/** Two removals may both claim the line break between them. */
function withoutOverlaps(edits: TextEdit[]): TextEdit[] {
  return edits.map((edit, at) => ({ ...edit, from: Math.max(edit.from, edits[at - 1]?.to ?? 0) }));
}
