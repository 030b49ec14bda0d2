import { floorsStatedIn, strictestFloor, type TierFloor } from "@/lib/core/prompt/tiers";
import { type ParsedSkill, tidyTags, titleOf } from "@/lib/core/skill-file";
import type { Db, Skill } from "@/lib/server/database";

/** A tsvector holds at most 1 MB, which this many characters cannot fill. */
const INDEXED_BODY_LENGTH = 60_000;

/** Raise this when a column is added or derived differently. */
export const DERIVATION = 2;

export type DerivedColumns = Pick<
  Skill,
  | "slug"
  | "title"
  | "description"
  | "version"
  | "tags"
  | "tidyTags"
  | "category"
  | "jurisdiction"
  | "userInvocable"
  | "modelInvocable"
  | "alwaysApply"
  | "tierFloor"
  | "derivation"
>;

/** Copies of what the text says, for lists and lookups. The text remains the truth. */
export function derivedColumns(skill: ParsedSkill): DerivedColumns {
  const { fields } = skill;
  return {
    slug: fields.name,
    title: titleOf(fields),
    description: fields.description.trim(),
    version: fields.version,
    tags: [...new Set(fields.tags)],
    tidyTags: tidyTags(fields.tags),
    category: fields.category,
    jurisdiction: fields.jurisdiction,
    userInvocable: fields.userInvocable,
    modelInvocable: !fields.disableModelInvocation,
    alwaysApply: fields.alwaysApply,
    tierFloor: strictestFloor(floorsStatedIn(skill))?.tier ?? null,
    derivation: DERIVATION,
  };
}

export function floorOf({ tierFloor, title }: Skill): TierFloor | null {
  return tierFloor === null ? null : { tier: tierFloor, setBy: title };
}

export async function indexForSearch(db: Db, skillId: string, skill: ParsedSkill): Promise<void> {
  const { name, title, tags, category, description, triggerExamples } = skill.fields;
  const labels = [name, title, category, ...tags].join(" ");
  const purpose = [description, ...triggerExamples].join(" ");
  const body = skill.body.slice(0, INDEXED_BODY_LENGTH).toWellFormed();
  await db.$executeRaw`
    UPDATE skills SET search_vector =
      setweight(to_tsvector('english', ${labels}), 'A') ||
      setweight(to_tsvector('english', ${purpose}), 'B') ||
      setweight(to_tsvector('english', ${body}), 'D')
    WHERE id = ${skillId}::uuid`;
}
