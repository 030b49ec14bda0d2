import { z } from "zod";

const verdict = z.enum(["pass", "fail", "not_graded"]);

export type Verdict = z.output<typeof verdict>;

export const checkResult = z.object({
  text: z.string(),
  method: z.enum(["mechanical", "model"]),
  verdict: verdict.describe("Of the check or the grader. A person's ruling comes before it."),
  evidence: z.string().describe("Words of the answer, which the grader quoted."),
  reason: z.string(),
  overruled: z
    .object({ verdict: z.enum(["pass", "fail"]), reason: z.string(), by: z.string() })
    .optional(),
});

export type CheckResult = z.output<typeof checkResult>;
