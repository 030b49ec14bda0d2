import { z } from "zod";
import { doubtsAbout } from "@/lib/core/citations/scans";
import { Refusal } from "@/lib/core/errors";
import {
  type DocumentFacts,
  MAX_DOCUMENTS_PER_MESSAGE,
  requireOwnDocuments,
} from "@/lib/features/chat/documents/document";
import { bringUnderSkill } from "@/lib/features/chat/documents/protect-documents";
import { refuseUnread } from "@/lib/features/chat/documents/readable";
import {
  type ClearedModel,
  clearModel,
  requireKnownModel,
} from "@/lib/features/chat/models/clear-model";
import { estimateOf, type ExpectedRequest } from "@/lib/features/chat/models/cost";
import { skillMaterial } from "@/lib/features/chat/runtime/skill-material";
import { pinModel } from "@/lib/features/identity/organization/pinned-model";
import type { RunSetup } from "@/lib/features/library/evidence/run-setup";
import { documentsAsMaterial } from "@/lib/features/library/protection/material";
import {
  type Context,
  defineCommand,
  defineQuery,
  id,
  messageText,
  revisionNumber,
  skillInputs,
  uuid,
} from "@/lib/server/operation";
import { expectedAnswer, planAnswer } from "./plan-answer";
import { queueRun } from "./queue-run";
import { runEstimate } from "./test-run";
import { findTestable, type Testable } from "./testable-revision";
import { documentTrial } from "./trials";

const input = z.strictObject({
  skill_id: id,
  revision: revisionNumber.optional(),
  file_ids: z.array(id).min(1, "Choose some documents.").max(MAX_DOCUMENTS_PER_MESSAGE),
  inputs: skillInputs,
  prompt: messageText.default(""),
  model: z.string().nullish(),
});

interface Calibration extends Testable {
  documents: DocumentFacts[];
  model: ClearedModel;
}

async function authorize(ctx: Context, given: z.output<typeof input>): Promise<Calibration> {
  const { skill, revision } = await findTestable(ctx, given);
  const documents = await requireOwnDocuments(ctx, given.file_ids);
  refuseUnread(documents);
  await requireKnownModel(ctx.db, given.model);
  const from = [...skillMaterial(revision), ...documentsAsMaterial(documents)];
  const model = await clearModel(ctx.db, given.model ?? null, [{ from }]);
  return { skill, revision, documents, model };
}

export const estimateCalibration = defineQuery({
  summary: "Estimate a calibration’s cost, without calling a model",
  route: "POST /user-skills/{skill_id}/calibrations/estimate",
  input,
  output: runEstimate,
  authorize,
  async run(ctx, given, { revision, documents, model }) {
    const requests: ExpectedRequest[] = [];
    const warnings = doubtsAbout(documents);
    for (const { id, name } of documents) {
      const trial = await documentTrial(ctx.db, id, given);
      const plan = await planAnswer(ctx, trial, revision, model.name).catch(Refusal.only);
      if (plan instanceof Refusal) warnings.push(`${name} cannot run. ${plan.problem.detail}`);
      else requests.push(expectedAnswer(plan));
    }
    return { ...estimateOf(requests), warnings };
  },
});

export const startCalibration = defineCommand({
  summary: "Count a skill’s findings in several of your documents, to read as a test run",
  route: "POST /user-skills/{skill_id}/calibrations",
  status: 202,
  limit: "model_calls",
  input,
  output: z.object({ id: uuid }),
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
    await bringUnderSkill(ctx.db, ids, { from: skillMaterial(revision) });
    return queueRun(ctx, { skill, revision, baseline: null }, setup, ids);
  },
});
