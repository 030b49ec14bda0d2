import { fieldNode } from "../fields/locate";
import { replaceScalar } from "../lint/fixes";
import { fieldRange, valueRange } from "../lint/places";
import type { ParsedSkill } from "../parse-skill";
import { codePointLength, quoted } from "../text";
import type { ChecklistItem, FieldName } from "../types";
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
  const style = atField(skill, "description", descriptionAdvice(skill.fields.description.trim()));
  yield check(
    "description_style",
    "description",
    "Describes itself in one specific sentence",
    style,
  );
  for (const { field, label, message } of DETAILS) {
    const unset = skill.fields[field].trim() ? null : message;
    yield check(`missing_${field}`, field, label, atField(skill, field, unset));
  }
  const tags =
    tagStyleShortfall(skill) ?? atField(skill, "tags", tagCountAdvice(skill.fields.tags));
  yield check("tag_conventions", "tags", "Has three to six lower-case tags", tags);
}

export function* triggerChecks(skill: ParsedSkill): Generator<ChecklistItem> {
  const field = "triggerExamples";
  const message = "Give at least three examples of requests that call for this skill.";
  const isFew = countDistinct(skill.fields[field]) < MIN_TRIGGER_EXAMPLES;
  const few = isFew ? atField(skill, field, message) : null;
  yield check("few_trigger_examples", field, "Has at least three example requests", few);
}

function atField(skill: ParsedSkill, field: FieldName, message: string | null): Shortfall | null {
  return message === null ? null : { range: fieldRange(skill, field), message };
}

function countDistinct(texts: string[]): number {
  return new Set(texts.filter((text) => text.trim() !== "")).size;
}

function descriptionAdvice(description: string): string | null {
  // A Chinese or Japanese character says about as much as three letters.
  if (codePointLength(description.replace(/\p{Ideographic}/gu, "...")) < MIN_DESCRIPTION_LENGTH) {
    return "Make the description specific enough to tell this skill from similar ones: name the documents and the task.";
  }
  if (!SENTENCE_BREAK.test(description)) return null;
  return "Keep the description to one sentence, and move the rest into the instructions.";
}

function tagStyleShortfall(skill: ParsedSkill): Shortfall | null {
  for (const [index, tag] of skill.fields.tags.entries()) {
    // Without their signs, "c++" and "c#" would be one tag.
    const tidy = tag
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+(?:[+#]+$)?/gu)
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

function tagCountAdvice(tags: string[]): string | null {
  const count = countDistinct(tags);
  if (count > TAG_COUNT.max) return "Keep only the six tags that best help people find the skill.";
  if (count >= TAG_COUNT.min) return null;
  return "Give the skill three to six tags, such as contracts, nda and review.";
}
