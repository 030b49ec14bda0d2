import { outlineOf } from "../body/outline";
import { parseForEditing, rewriteFrontmatter } from "../edit/rewrite";
import { setField } from "../edit/set-field";
import { fieldNode } from "../fields/locate";
import { LIMITS } from "../limits";
import { nameForTitle } from "../name-for-title";
import { isReservedName, isWellFormedName } from "../names";
import type { ParsedSkill } from "../parse-skill";
import { MAX_STANDARD_DESCRIPTION } from "../portable/format";
import { shorten } from "../shorten";
import { codePointLength, quoted } from "../text";
import { withValue } from "../yaml/draft";
import { childrenOf, hasValue, nodeAt } from "../yaml/tree";
import { settingsOf } from "./fences";
import { firstParagraph } from "./first-paragraph";
import { editBetween, inserting, type Mend, type Origin } from "./mend";

const ORIGINAL_NAME_KEY = "original-name";
const EMPTY_FRONTMATTER = "---\n---\n\n";

export function* addFrontmatter(skill: ParsedSkill, origin: Origin): Generator<Mend> {
  if (skill.source.trim() === "" || settingsOf(skill)) return;
  // Whatever came between two rules is part of the prompt.
  const prompt = { ...skill, bodyRange: { from: 0, to: skill.source.length } };
  const name = nameFrom(origin, prompt);
  const description = descriptionFrom(prompt);

  let frontmatter = setField(EMPTY_FRONTMATTER, "name", nameForTitle(name));
  frontmatter = keepName(setField(frontmatter, "description", description), name);
  yield {
    code: "frontmatter_added",
    message:
      "Added a name and a description, taken from the file's name and its first paragraph. Check that they fit.",
    edits: [inserting(0, frontmatter)],
  };
}

export function* mendName(skill: ParsedSkill, origin: Origin): Generator<Mend> {
  const { source, fields } = skill;
  if (skill.problem || holdsSomethingElse(skill, "name")) return;
  if (isWellFormedName(fields.name) && !isReservedName(fields.name)) return;

  const isMissing = fields.name.trim() === "";
  const name = isMissing ? nameFrom(origin, skill) : fields.name.trim();
  const slug = nameForTitle(name);
  const edits = [editBetween(source, keepName(setField(source, "name", slug), name))];
  if (isMissing) {
    const message = `Named the skill ${quoted(slug)}, since it had no name.`;
    yield { code: "name_added", message, edits };
    return;
  }
  const reason = isReservedName(name)
    ? "AI tools reserve the original"
    : `a name can only have up to ${LIMITS.name} lower-case letters, digits and hyphens`;
  const message = `Changed the name from ${quoted(name)} to ${quoted(slug)}, because ${reason}.`;
  yield { code: "name_changed", message, edits };
}

export function* addDescription(skill: ParsedSkill): Generator<Mend> {
  const { source, fields } = skill;
  if (skill.problem || fields.description.trim() !== "") return;
  const description = descriptionFrom(skill);
  if (description === "" || holdsSomethingElse(skill, "description")) return;
  yield {
    code: "description_added",
    message:
      "Used the first paragraph as the description, since there was none. Check that it fits.",
    edits: [editBetween(source, setField(source, "description", description))],
  };
}

/** A list or map where text belongs is the author's to rewrite. Replacing it would lose it. */
function holdsSomethingElse({ yaml, fields }: ParsedSkill, field: "name" | "description"): boolean {
  return fields[field] === "" && childrenOf(fieldNode(yaml, field)).length > 0;
}

function nameFrom(origin: Origin, { source, bodyRange, fields }: ParsedSkill): string {
  // A SKILL.md without a folder has no name of its own to offer.
  const own = /^skill$/i.test(origin.name) ? "" : origin.name;
  const heading = outlineOf(source, bodyRange).headings[0]?.title ?? "";
  const names = [own, fields.title, heading].map((name) => {
    return shorten(name.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim(), LIMITS.title).normalize("NFC");
  });
  return names.find((name) => name !== "") ?? "untitled-skill";
}

function descriptionFrom(skill: ParsedSkill): string {
  return shorten(firstParagraph(skill), MAX_STANDARD_DESCRIPTION);
}

/** Keeps the name that a slug replaced: as the title, or in `metadata` if there is one already. */
function keepName(source: string, name: string): string {
  const skill = parseForEditing(source);
  const { fields, yaml } = skill;
  if (name === fields.name || name === fields.title.trim()) return source;
  const titleIsFree =
    fields.title.trim() === "" && childrenOf(fieldNode(yaml, "title")).length === 0;
  if (titleIsFree && codePointLength(name) <= LIMITS.title) return setField(source, "title", name);

  const metadata = nodeAt(yaml, ["metadata"]);
  const parent = hasValue(metadata) && metadata?.kind !== "map" ? [] : ["metadata"];
  let key = ORIGINAL_NAME_KEY;
  for (let copy = 2; nodeAt(yaml, [...parent, key]); copy++) key = `${ORIGINAL_NAME_KEY}-${copy}`;
  return rewriteFrontmatter(skill, withValue(yaml, [...parent, key], name));
}
