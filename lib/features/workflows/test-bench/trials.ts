import { notFound } from "@/lib/core/errors";
import { caseTitle, type TestCase } from "@/lib/core/test-cases/evals-file";
import { skillMaterial } from "@/lib/features/chat/runtime/skill-material";
import { uploaded } from "@/lib/features/chat/runtime/turns";
import type { RunSetup } from "@/lib/features/library/evidence/run-setup";
import { casesOf, type Material, stated } from "@/lib/features/library/protection/material";
import type { RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import type { Db } from "@/lib/server/database";
import { questionOf } from "./case-question";
import type { Trial } from "./plan-answer";

/** The revisions that a run compares. */
export interface Compared {
  revision: RevisionWithFiles;
  baseline: RevisionWithFiles | null;
}

/** Both bind every arm and the grader, since all of them are sent the same material. */
export function comparedMaterial({ revision, baseline }: Compared): Material[] {
  return [...skillMaterial(revision), ...(baseline ? skillMaterial(baseline) : [])];
}

export function caseMaterial(revision: RevisionWithFiles, testCase: TestCase): Material[] {
  const tier = testCase.minimum_inference_tier;
  const floor = tier === null ? null : { tier, setBy: `The case “${caseTitle(testCase)}”` };
  return [...stated([floor]), casesOf(revision)];
}

export async function caseTrial(db: Db, compared: Compared, testCase: TestCase): Promise<Trial> {
  const { revision } = compared;
  const from = [...comparedMaterial(compared), ...caseMaterial(revision, testCase)];
  return {
    question: await questionOf(db, revision.files, testCase, from),
    inputs: testCase.inputs,
  };
}

export async function documentTrial(
  db: Db,
  id: string,
  { inputs, prompt }: Pick<RunSetup, "inputs" | "prompt">,
): Promise<Trial> {
  const document = await db.document.findUnique({
    where: { id },
    select: { id: true, name: true, text: true, sha256: true },
  });
  if (!document) throw notFound("file");
  return {
    question: { role: "user", content: prompt, documents: [uploaded(document)], from: [] },
    inputs,
  };
}
