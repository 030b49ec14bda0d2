import { z } from "zod";
import type { Db, Organization, ProfileRevision } from "@/lib/server/database";
import { id } from "@/lib/server/operation";

export const THE_ORGANIZATION = { id: 1 };

export const PROFILE_LENGTH = 200_000;

export function loadOrganization(db: Db): Promise<Organization> {
  return db.organization.findUniqueOrThrow({ where: THE_ORGANIZATION });
}

/** Null until someone has written one. */
export function currentProfile(db: Db): Promise<ProfileRevision | null> {
  return db.profileRevision.findFirst({ orderBy: { number: "desc" } });
}

const BUDGET_RANGE = "Use a whole number from 0 to 200,000.";

export const organizationSettings = z.object({
  default_model_id: id
    .nullable()
    .describe("Null leaves it to the environment's model, or else the first one added."),
  minimum_inference_tier: z.int().nullable(),
  operator_instructions: z.string().max(50_000),
  reference_reads: z.boolean(),
  catalogue_budget: z.int(BUDGET_RANGE).min(0, BUDGET_RANGE).max(200_000, BUDGET_RANGE),
  review_for_everyone: z.boolean().describe("Skills shared with everyone need review."),
  feeds_enabled: z.boolean(),
  floored_skills_leave: z
    .boolean()
    .describe("Skills with a tier floor may go out by MCP or a feed."),
  judge_rule: z.enum(["strict", "majority"]),
});

export type OrganizationSettings = z.output<typeof organizationSettings>;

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
