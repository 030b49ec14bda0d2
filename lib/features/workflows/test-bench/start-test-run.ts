import { z } from "zod";
import { defineCommand, uuid } from "@/lib/server/operation";
import { authorizeRun, designRun, runInput } from "./design-run";
import { queueRun } from "./queue-run";

export const startTestRun = defineCommand({
  summary: "Run a revision’s test cases",
  route: "POST /user-skills/{skill_id}/test-runs",
  status: 202,
  limit: "model_calls",
  input: runInput,
  output: z.object({ id: uuid }),
  authorize: authorizeRun,
  run: async (ctx, input, subject) =>
    queueRun(ctx, subject, (await designRun(ctx, input, subject)).setup),
});
