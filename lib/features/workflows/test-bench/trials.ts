import { conflict, notFound } from "@/lib/core/errors";
import { caseTitle, type TestCase } from "@/lib/core/test-cases/evals-file";
import { extractDocument } from "@/lib/features/chat/documents/extract-document";
import { skillMaterial } from "@/lib/features/chat/runtime/skill-material";
import { plainTurn, questionAbout } from "@/lib/features/chat/runtime/turns";
import { caseFile } from "@/lib/features/library/cases/case-folder";
import type { RunSetup } from "@/lib/features/library/evidence/run-setup";
import { casesOf, type Material, stated } from "@/lib/features/library/protection/material";
import { bytesOf } from "@/lib/features/library/skills/files";
import type { RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import type { Db } from "@/lib/server/database";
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

/** A case as the message that a person would have sent. */
export async function caseTrial(db: Db, compared: Compared, testCase: TestCase): Promise<Trial> {
  const { revision } = compared;
  const from = [...comparedMaterial(compared), ...caseMaterial(revision, testCase)];
  const question = plainTurn("user", testCase.prompt, from);
  for (const path of testCase.files) {
    const file = caseFile(revision.files, path);
    if (!file) throw conflict("case_file_missing", `The skill has no file ${path}.`);
    const name = file.path.slice(file.path.lastIndexOf("/") + 1);
    const { text, locations, scannedPages } = await extractDocument(await bytesOf(db, file), name);
    if (scannedPages?.length) {
      const detail = `${path} has scanned pages or large pictures. Attach it to the case instead, which keeps its recognised text.`;
      throw conflict("case_file_scanned", detail);
    }
    question.documents.push({ id: path, name, text, locations, sha256: file.sha256, from });
  }
  return { question, inputs: testCase.inputs };
}

export async function documentTrial(
  db: Db,
  id: string,
  { inputs, prompt }: Pick<RunSetup, "inputs" | "prompt">,
): Promise<Trial> {
  const question = await questionAbout(db, [id], prompt);
  if (question.documents.length === 0) throw notFound("file");
  return { question, inputs };
}
