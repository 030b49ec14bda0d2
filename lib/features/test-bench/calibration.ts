import { z } from "zod";
import {
  type DocumentView,
  MAX_DOCUMENTS_PER_MESSAGE,
  requireOwnDocuments,
} from "@/lib/features/documents/document";
import {
  type ClearedModel,
  clearModel,
  requireKnownModel,
} from "@/lib/features/models/clear-model";
import { estimateOf, type ExpectedRequest } from "@/lib/features/models/cost";
import { pinModel } from "@/lib/features/models/pinned-model";
import { skillFloor } from "@/lib/features/runtime/skill-floor";
import { type Context, defineCommand, defineQuery } from "@/lib/operation/define";
import { id, messageText, revisionNumber, skillInputs } from "@/lib/operation/inputs";
import { Refusal } from "@/lib/platform/errors";
import type { TierFloor } from "@/lib/prompt/tiers";
import { expectedAnswer, planAnswer } from "./plan-answer";
import { queueRun } from "./queue-run";
import type { RunSetup } from "./run-setup";
import { findTestable, type Testable } from "./testable-revision";
import { documentTrial } from "./trials";

// A calibration runs a skill over several of a person's own documents, to count its findings.

const input = z.strictObject({
  skill_id: id,
  revision: revisionNumber.optional(),
  file_ids: z.array(id).min(1, "Choose some documents.").max(MAX_DOCUMENTS_PER_MESSAGE),
  inputs: skillInputs,
  prompt: messageText.default(""),
  model: z.string().nullish(),
});

interface Calibration extends Testable {
  documents: DocumentView[];
  floor: TierFloor | null;
  model: ClearedModel;
}

async function authorize(ctx: Context, given: z.output<typeof input>): Promise<Calibration> {
  const { skill, revision } = await findTestable(ctx, given);
  const documents = await requireOwnDocuments(ctx, given.file_ids);
  await requireKnownModel(ctx.db, given.model);
  const floor = skillFloor(skill, [revision]);
  const model = await clearModel(ctx.db, given.model ?? null, [floor]);
  return { skill, revision, documents, floor, model };
}

export const estimateCalibration = defineQuery({
  input,
  authorize,
  async run(ctx, given, { revision, documents, floor, model }) {
    const requests: ExpectedRequest[] = [];
    const warnings: string[] = [];
    for (const { id, name } of documents) {
      const trial = await documentTrial(ctx.db, id, given, floor);
      const plan = await planAnswer(ctx, trial, revision, model.name).catch(Refusal.only);
      if (plan instanceof Refusal) warnings.push(`${name} cannot run. ${plan.problem.detail}`);
      else requests.push(expectedAnswer(plan));
    }
    return { ...estimateOf(requests), warnings };
  },
});

export const startCalibration = defineCommand({
  limit: "model_calls",
  input,
  authorize,
  async run(ctx, { inputs, prompt }, { skill, revision, documents, model }) {
    const setup: RunSetup = {
      arms: [
        { role: "with_skill", revision: revision.number, model: await pinModel(ctx.db, model) },
      ],
      grader: null,
      repeats: 1,
      cases: [],
      inputs,
      prompt,
    };
    const ids = documents.map((document) => document.id);
    return queueRun(ctx, { skill, revision, baseline: null }, setup, ids);
  },
});
