import { fieldNode } from "../fields/locate";
import { replaceScalar } from "../lint/fixes";
import { fieldRange, valueRange } from "../lint/places";
import type { ParsedSkill } from "../parse-skill";
import { codePointLength, quoted } from "../text";
import type { ChecklistItem } from "../types";
import { itemsOf } from "../yaml/tree";
import { check, type Shortfall } from "./check";

const TAG_COUNT = { min: 3, max: 6 };
const MIN_TRIGGER_EXAMPLES = 3;
const MIN_DESCRIPTION_LENGTH = 40;

/** A capital after a stop, unless the stop ends an initial or an abbreviation common in law. */
const SENTENCE_BREAK =
  /(?<!\b(?:\p{L}|vs|etc|Art|Co|Corp|Inc|Ltd|No|Sec|Fed|Civ|Reg|Cal|Del|St))[.!?]["”)]?\s+\p{Lu}|[。！？]\s*\p{L}/u;

const DETAILS = [
  {
    field: "title",
    label: "Has a name",
    message: "Give the skill a title that colleagues will recognize.",
  },
  {
    field: "version",
    label: "Has a version",
    message: "Give the skill a version, starting at 1.0.0.",
  },
  { field: "author", label: "Names its author", message: "Say who wrote the skill." },
  {
    field: "jurisdiction",
    label: "States its jurisdiction",
    message: "Say which jurisdiction's law the skill is written for.",
  },
] as const;

export function* detailChecks(skill: ParsedSkill): Generator<ChecklistItem> {
  const style = descriptionShortfall(skill);
  yield check(
    "description_style",
    "description",
    "Describes itself in one specific sentence",
    style,
  );
  for (const { field, label, message } of DETAILS) {
    const unset = skill.fields[field].trim() ? null : { range: fieldRange(skill, field), message };
    yield check(`missing_${field}`, field, label, unset);
  }
  const tags = tagStyleShortfall(skill) ?? tagCountShortfall(skill);
  yield check("tag_conventions", "tags", "Has three to six lower-case tags", tags);
}

export function* triggerChecks(skill: ParsedSkill): Generator<ChecklistItem> {
  const examples = new Set(skill.fields.triggerExamples.filter((example) => example.trim() !== ""));
  const message = "Give at least three examples of requests that call for this skill.";
  const range = fieldRange(skill, "triggerExamples");
  const few = examples.size < MIN_TRIGGER_EXAMPLES ? { range, message } : null;
  yield check(
    "few_trigger_examples",
    "triggerExamples",
    "Has at least three example requests",
    few,
  );
}

function descriptionShortfall(skill: ParsedSkill): Shortfall | null {
  const description = skill.fields.description.trim();
  const range = fieldRange(skill, "description");
  // A Chinese or Japanese character says about as much as three letters.
  if (codePointLength(description.replace(/\p{Ideographic}/gu, "...")) < MIN_DESCRIPTION_LENGTH) {
    return {
      range,
      message:
        "Make the description specific enough to tell this skill from similar ones: name the documents and the task.",
    };
  }
  if (SENTENCE_BREAK.test(description)) {
    return {
      range,
      message: "Keep the description to one sentence, and move the rest into the instructions.",
    };
  }
  return null;
}

function tagStyleShortfall(skill: ParsedSkill): Shortfall | null {
  for (const [index, tag] of skill.fields.tags.entries()) {
    const tidy = tag
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-");
    if (tidy === undefined || tidy === tag) continue;
    const item = itemsOf(fieldNode(skill.yaml, "tags"))[index];
    return {
      code: "tag_style",
      range: item ? valueRange(item) : fieldRange(skill, "tags"),
      message: `Write the tag ${quoted(tag)} in lower case, with hyphens between words.`,
      fix: replaceScalar(`Change to ${tidy}`, item, tidy),
    };
  }
  return null;
}

function tagCountShortfall(skill: ParsedSkill): Shortfall | null {
  const count = new Set(skill.fields.tags.filter((tag) => tag.trim() !== "")).size;
  const range = fieldRange(skill, "tags");
  if (count < TAG_COUNT.min)
    return {
      range,
      message: "Give the skill three to six tags, such as contracts, nda and review.",
    };
  return count > TAG_COUNT.max
    ? { range, message: "Keep only the six tags that best help people find the skill." }
    : null;
}
