import type { SkillContent } from "@/lib/features/skills/content";
import type { Db } from "@/lib/platform/database";
import { notFound } from "@/lib/platform/errors";
import { strictestFloor, type TierFloor } from "@/lib/prompt/tiers";
import { caseTitle, type TestCase } from "@/lib/test-cases/evals-file";
import { questionOf } from "./case-folder";
import type { Trial } from "./plan-answer";
import type { RunSetup } from "./run-setup";

export function caseFloor(testCase: TestCase): TierFloor | null {
  const tier = testCase.minimum_inference_tier;
  return tier === null ? null : { tier, setBy: `The case “${caseTitle(testCase)}”` };
}

export async function caseTrial(
  db: Db,
  { files }: SkillContent,
  testCase: TestCase,
  floor: TierFloor | null,
): Promise<Trial> {
  return {
    question: await questionOf(db, files, testCase),
    inputs: testCase.inputs,
    floor: strictestFloor([floor, caseFloor(testCase)]),
  };
}

export async function documentTrial(
  db: Db,
  id: string,
  { inputs, prompt }: Pick<RunSetup, "inputs" | "prompt">,
  floor: TierFloor | null,
): Promise<Trial> {
  const document = await db.document.findUnique({
    where: { id },
    select: { id: true, name: true, text: true, sha256: true },
  });
  if (!document) throw notFound("file");
  return { question: { role: "user", content: prompt, documents: [document] }, inputs, floor };
}
