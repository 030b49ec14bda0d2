import { FRONTMATTER_KEYS } from "../fields/keys";
import { fileRole } from "../file-paths";
import { checkLengths } from "../lint/lengths";
import type { ParsedSkill } from "../parse-skill";
import { codePointLength, formatCount, quoted } from "../text";
import type { SkillFields } from "../types";
import { entriesOf } from "../yaml/draft";
import { hasValue, nodeAt } from "../yaml/tree";
import { MAX_STANDARD_DESCRIPTION } from "./format";

const KNOWN_KEYS = new Set(FRONTMATTER_KEYS.map(({ path }) => path[0]));
const MAX_KEYS_NAMED = 5;

/** What the skill does here that it will not do in another tool, the most serious first. */
export function lostBehaviour(skill: ParsedSkill, files: readonly { path: string }[]): string[] {
  return [
    ...safeguards(skill.fields),
    ...material(skill, files),
    ...output(skill.fields),
    ...invocation(skill.fields),
    ...lengths(skill),
    ...otherSettings(skill),
  ];
}

function* safeguards(fields: SkillFields): Generator<string> {
  const { minimumInferenceTier: tier, columns } = fields;
  if (tier !== null) {
    yield `Other tools will not keep this skill to models of tier ${tier} or more confidential. Check where they send your documents.`;
  }
  if (columns.some((column) => column.minimumInferenceTier !== undefined)) {
    yield "Other tools will ignore the confidentiality tiers set on the table's columns.";
  }
  if (fields.ensembleVerification || columns.some((column) => column.ensembleVerification)) {
    yield "Other tools will not have several models check each citation.";
  }
}

function* material(
  { fields, yaml }: ParsedSkill,
  files: readonly { path: string }[],
): Generator<string> {
  if (files.some(({ path }) => fileRole(path) === "always")) {
    yield "Other tools will not send the files in reference/ automatically. The instructions must tell the model to read them.";
  }
  if (fields.inputs.length > 0) {
    yield "Other tools will not show a form for the inputs, apply their defaults or fill in their placeholders. Give them in your message.";
  }
  if (fields.isOrganizationProfile) {
    yield "Other tools will treat this as an ordinary skill, and will not add it to other skills as the Organization Profile.";
  }
  if (fields.toolUsage.length > 0) {
    yield "Other tools will not say when a connector that this skill relies on is missing.";
  }
  if (hasValue(nodeAt(yaml, ["lq_ai", "capabilities"]))) {
    yield "Other tools will ignore the settings for saved work and scripts, and may run scripts without an operator's review.";
  }
}

function* output({ outputFormat, columns }: SkillFields): Generator<string> {
  if (columns.length > 0) {
    yield "Other tools will not build the table, and the model will not see its columns unless the instructions list them.";
  } else if (outputFormat === "issues_list" || outputFormat === "redline") {
    const form = outputFormat === "redline" ? "a redline" : "an issues list";
    yield `Other tools will not lay the answer out as ${form} unless the instructions ask for one.`;
  }
}

function* invocation(fields: SkillFields): Generator<string> {
  if (fields.disableModelInvocation) {
    yield "In other tools the model may pick this skill by itself, although that is switched off here.";
  }
  if (!fields.userInvocable) {
    yield "In other tools people may pick this skill, although here only the model can.";
  }
  if (fields.alwaysApply) yield "Other tools will not apply this skill to every message.";
  if (codePointLength(fields.description.trim()) > MAX_STANDARD_DESCRIPTION) {
    yield `Other tools will see only the start of the description, because they allow ${formatCount(MAX_STANDARD_DESCRIPTION)} characters.`;
  }
  if (fields.whenToUse !== "" || fields.triggerExamples.length > 0) {
    yield "Other tools will choose this skill by its description alone, without its example requests or notes on when to use it.";
  }
  if (fields.argumentHint !== "") {
    yield "Other tools will not show the reminder of what to type after the skill's name.";
  }
}

/** The export shortens a description, but cutting these would change the skill. */
function lengths(skill: ParsedSkill): string[] {
  return [...checkLengths(skill)]
    .filter(({ field }) => field !== "description")
    .map(({ message }) => message);
}

function* otherSettings({ yaml }: ParsedSkill): Generator<string> {
  const keys = [...entriesOf(yaml).keys()].filter((key) => !KNOWN_KEYS.has(key));
  if (keys.length === 0) return;
  const named = keys.slice(0, MAX_KEYS_NAMED).map(quoted).join(", ");
  const more = keys.length > MAX_KEYS_NAMED ? ` and ${keys.length - MAX_KEYS_NAMED} more` : "";
  yield `Other tools will not see these settings, which are not part of the standard: ${named}${more}.`;
}
