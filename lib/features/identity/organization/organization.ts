import type { Db, JudgeRule, Organization, ProfileRevision } from "@/lib/server/database";

export const THE_ORGANIZATION = { id: 1 };

export const PROFILE_LENGTH = 200_000;

export function loadOrganization(db: Db): Promise<Organization> {
  return db.organization.findUniqueOrThrow({ where: THE_ORGANIZATION });
}

/** Null until someone has written one. */
export function currentProfile(db: Db): Promise<ProfileRevision | null> {
  return db.profileRevision.findFirst({ orderBy: { number: "desc" } });
}

export interface OrganizationSettings {
  /** Null leaves it to the environment's model, or else the first one added. */
  default_model_id: string | null;
  minimum_inference_tier: number | null;
  operator_instructions: string;
  reference_reads: boolean;
  catalogue_budget: number;
  /** Skills shared with everyone need review. */
  review_for_everyone: boolean;
  feeds_enabled: boolean;
  /** Skills with a tier floor may go out by MCP or a feed. */
  floored_skills_leave: boolean;
  judge_rule: JudgeRule;
}

export function presentSettings(organization: Organization): OrganizationSettings {
  return {
    default_model_id: organization.defaultModelId,
    minimum_inference_tier: organization.tierFloor,
    operator_instructions: organization.operatorInstructions,
    reference_reads: organization.referenceReads,
    catalogue_budget: organization.catalogueBudget,
    review_for_everyone: organization.reviewForEveryone,
    feeds_enabled: organization.feedsEnabled,
    floored_skills_leave: organization.flooredSkillsLeave,
    judge_rule: organization.judgeRule,
  };
}
