import { composeSkill } from "@/lib/core/skill-file/edit/compose-skill";
import { slugify } from "@/lib/core/skill-file/names";
import { RULES_HEADING } from "@/lib/core/skill-file/rules/labels";
import { oneLine } from "@/lib/core/skill-file/rules/spelling";
import type { SkillFields } from "@/lib/core/skill-file/types";
import { idGiver, type NewRule, spellTopic, writeRule } from "./write-rules";

const TOPICS_IN_DESCRIPTION = 3;
const LONGEST_TOPIC_IN_DESCRIPTION = 60;
const LONGEST_TITLE = 120;

/** Lets a person or another tool follow a playbook with nothing but its text. */
export const HOW_TO_APPLY = `## How to apply the rules

Read the whole contract, and then take each rule in turn. Skip none. Give it one verdict:

- It **meets** the preferred position.
- It matches a **fallback**. Say which one. Fallbacks are ranked, best first.
- It **breaches** the rule, because it is unacceptable or worse than every fallback.
- It is **missing**, because the contract does not deal with the topic. Say whether the clause is required.
- It **could not be checked**. Say why.

Quote the contract's exact words for each of the first three. End with a list of the exceptions, and who must approve each.

When you propose a change, change as few words as you can, and draw on the standard wording. Only a note for the other side may be shown to the other side. Everything else here is internal.`;

export const CONTRACT_INPUT: SkillFields["inputs"][number] = {
  name: "document",
  required: true,
  type: "document",
  description: "The contract to review.",
  choices: [],
};

/** A rule, or markdown that is kept between rules. After a rule, it should open with a heading. */
export type PlaybookPart = NewRule | string;

/** A whole SKILL.md that is ready to save. `fields` overrule those that are made from the rest. */
export function composePlaybook(
  title: string,
  parts: PlaybookPart[],
  fields: Partial<SkillFields> = {},
): string {
  const rules = parts.filter((part) => typeof part !== "string");
  const withId = idGiver(rules.map(({ id }) => id));
  const blocks = parts.map((part) => (typeof part === "string" ? part : writeRule(withId(part))));

  const first = parts.findIndex((part) => typeof part !== "string");
  if (first >= 0 && !/^## /.test(blocks[first - 1] ?? ""))
    blocks.splice(first, 0, `## ${RULES_HEADING}`);
  const opening = "Use this playbook to review a contract against our negotiating positions.";
  const body = [`#${spellTopic(title)}`, opening, ...blocks, HOW_TO_APPLY].join("\n\n");

  const shortTitle = oneLine(title).slice(0, LONGEST_TITLE).trim();
  const made: Partial<SkillFields> = {
    name: slugify(shortTitle),
    title: shortTitle,
    description: describe(shortTitle, rules),
    version: "1.0.0",
    tags: ["playbook", "contract-review", "negotiation"],
    triggerExamples: [
      `Review this contract against ${shortTitle}`,
      "Which of our positions does this draft breach?",
      "Who must approve the exceptions in this contract?",
    ],
    inputs: [CONTRACT_INPUT],
  };
  return composeSkill({ ...made, ...fields }, `${body}\n`);
}

function describe(title: string, rules: NewRule[]): string {
  const topics = [...new Set(rules.map(({ topic }) => oneLine(topic)))]
    .filter((topic) => topic !== "" && topic.length <= LONGEST_TOPIC_IN_DESCRIPTION)
    .slice(0, TOPICS_IN_DESCRIPTION);
  const examples =
    topics.length > 0 ? `, on topics such as ${new Intl.ListFormat("en-GB").format(topics)}` : "";
  return `Use when a contract is to be checked, rule by rule, against the positions in “${title}”${examples}.`;
}
