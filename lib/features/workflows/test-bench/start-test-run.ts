import { defineCommand } from "@/lib/server/operation/define";
import { authorizeRun, designRun, runInput } from "./design-run";
import { queueRun } from "./queue-run";

export const startTestRun = defineCommand({
  route: "POST /user-skills/{skill_id}/test-runs",
  status: 202,
  limit: "model_calls",
  input: runInput,
  authorize: authorizeRun,
  run: async (ctx, input, subject) =>
    queueRun(ctx, subject, (await designRun(ctx, input, subject)).setup),
});
