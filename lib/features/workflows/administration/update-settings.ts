import { invalid } from "@/lib/core/errors";
import {
  loadOrganization,
  organizationSettings,
  presentSettings,
  THE_ORGANIZATION,
} from "@/lib/features/identity/organization/organization";
import { admitWaitingUpdates } from "@/lib/features/library/libraries/offer-update";
import { loosening, settleTier, tierChange } from "@/lib/features/library/protection/loosening";
import { releaseAllHolds } from "@/lib/features/library/skills/holds";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { changedFields } from "@/lib/server/audit/event";
import { auditAction, defineCommand } from "@/lib/server/operation";

const SETTINGS_UPDATED = auditAction("settings.updated", "Changed the settings");

export const updateSettings = defineCommand({
  summary: "Change the firm's settings",
  route: "PATCH /admin/settings",
  input: organizationSettings.extend(tierChange).partial().strict(),
  output: organizationSettings,
  authorize: adminsOnly,
  async run({ db }, input) {
    const defaultModelId = input.default_model_id;
    if (defaultModelId && !(await db.model.findUnique({ where: { id: defaultModelId } }))) {
      throw invalid("default_model_id", "No model has this id.");
    }
    await db.$executeRaw`SELECT FROM organization FOR NO KEY UPDATE`;
    const before = presentSettings(await loadOrganization(db));
    const from = before.minimum_inference_tier;
    const to = settleTier(from, input);
    const after = presentSettings(
      await db.organization.update({
        where: THE_ORGANIZATION,
        data: {
          defaultModelId,
          tierFloor: to,
          operatorInstructions: input.operator_instructions,
          referenceReads: input.reference_reads,
          catalogueBudget: input.catalogue_budget,
          reviewForEveryone: input.review_for_everyone,
          feedsEnabled: input.feeds_enabled,
          flooredSkillsLeave: input.floored_skills_leave,
          judgeRule: input.judge_rule,
        },
      }),
    );
    const reviewEnded = before.review_for_everyone && !after.review_for_everyone;
    if (reviewEnded) await releaseAllHolds(db);
    const admitted = reviewEnded ? await admitWaitingUpdates(db) : [];

    const { operator_instructions, ...rules } = after;
    const changed_fields = changedFields(before, after);
    const details = { changed_fields, ...rules };
    const resource = { resourceType: "settings", resourceId: null } as const;
    return {
      result: after,
      events:
        changed_fields.length > 0
          ? [
              { action: SETTINGS_UPDATED, ...resource, details },
              ...loosening(resource, { from, to }),
              ...admitted,
            ]
          : [],
    };
  },
});
