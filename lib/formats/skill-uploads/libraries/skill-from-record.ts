import {
  composeSkill,
  LIMITS,
  parseSkill,
  setField,
  type SkillFields,
  SkillEditError,
} from "@/lib/core/skill-file";
import { withFloor } from "@/lib/core/skill-file/edit/with-floor";
import { nameForTitle } from "@/lib/core/skill-file/name-for-title";
import { repairSkill } from "@/lib/core/skill-file/repair";
import { count, quoted } from "@/lib/formats/plain-text/wording";
import { checkSkillText, hasFrontmatter } from "../skill/read-skill-file";
import type { ReadSkill } from "../types";
import { Unreadable } from "../unreadable";
import { skillFromPrompt } from "../variables/skill-from-prompt";

const DETAILS = [
  "title",
  "description",
  "category",
  "author",
  "version",
  "jurisdiction",
  "tags",
] as const;

type Details = Partial<Pick<SkillFields, (typeof DETAILS)[number]>>;

/** One row of a spreadsheet, or one item of a JSON export. */
interface PromptRecord {
  /** Where it is, for messages. */
  path: string;
  /** In any spelling. */
  name: string;
  /** A prompt, or a whole SKILL.md. */
  text: string;
  /** With or without its slash. */
  command?: string;
  details: Details;
  /** Whether double braces in it are variables to ask for, unless it is a whole SKILL.md. */
  isPrompt: boolean;
}

const SLASH_ALIAS = /^\/[a-z0-9-]{1,32}$/;

export function skillFromRecord(given: PromptRecord): ReadSkill {
  const record = storable(given);
  const { path, name, text, command, details } = record;
  checkSkillText(text, path);
  if (name.length + JSON.stringify(details).length > LIMITS.frontmatter) throw detailsTooLong(path);

  const { slashAlias, warnings } = aliasFor(command);
  const skill = readText(record);
  return { ...skill, files: [], slashAlias, warnings: [...warnings, ...skill.warnings] };
}

function readText(record: PromptRecord): Pick<ReadSkill, "source" | "repairs" | "warnings"> {
  const { name, text, details, isPrompt } = record;
  const withSettings = (prompt: string): string =>
    withFloor(compose({ ...record, text: prompt }), tierStatedIn(text));
  const isWhole = hasFrontmatter(text);
  if (isPrompt && !isWhole) return skillFromPrompt(record, withSettings);
  const draft = isWhole ? withMissingDetails(text, details) : withSettings(text);
  return { ...repairSkill(draft, { name }), warnings: [] };
}

/** Settings below a comment, or in a chat's code fence, are about to become instructions. */
function tierStatedIn(text: string): number | undefined {
  const { fields } = parseSkill(repairSkill(text, { name: "" }).source);
  const tiers = [fields, ...fields.columns].flatMap((one) => one.minimumInferenceTier ?? []);
  return tiers.sort()[0];
}

/** JSON and workbooks can spell NUL and half a surrogate pair, which no text file can store. */
function storable(record: PromptRecord): PromptRecord {
  const json = JSON.stringify(record, (_, value: unknown) =>
    typeof value === "string" ? value.replaceAll("\0", "").toWellFormed() : value,
  );
  return JSON.parse(json) as PromptRecord;
}

function compose({ path, name, text, details }: PromptRecord): string {
  const body = `${text.replace(/\r\n?/g, "\n").trim()}\n`;
  try {
    return composeSkill({ ...details, name: nameForTitle(name) }, body);
  } catch (error) {
    throw error instanceof SkillEditError ? detailsTooLong(path) : error;
  }
}

function detailsTooLong(path: string): Unreadable {
  return new Unreadable(
    "skill_too_long",
    `Together the name, description and other details of ${quoted(path)} are over the limit of ${count(LIMITS.frontmatter)} characters. Shorten them.`,
  );
}

/** What a SKILL.md says about itself wins over what the record says about it. */
function withMissingDetails(text: string, details: Details): string {
  const { fields } = parseSkill(text);
  let source = text;
  try {
    for (const field of DETAILS) {
      const value = details[field];
      if (value?.length && fields[field].length === 0) source = setField(source, field, value);
    }
  } catch (error) {
    // Broken frontmatter is for the repairs and the linter to deal with.
    if (!(error instanceof SkillEditError)) throw error;
  }
  return source;
}

function aliasFor(command = ""): Pick<ReadSkill, "slashAlias" | "warnings"> {
  if (command === "") return { slashAlias: null, warnings: [] };
  const alias = command.toLowerCase().replace(/^\/?/, "/");
  if (SLASH_ALIAS.test(alias)) return { slashAlias: alias, warnings: [] };
  const warning = `${quoted(command)} was not kept as a slash command, which can have only letters a to z, digits and hyphens, and at most 32 of them.`;
  return { slashAlias: null, warnings: [warning] };
}
