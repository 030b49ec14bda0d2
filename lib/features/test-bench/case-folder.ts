import { extractDocument } from "@/lib/features/documents/extract-document";
import type { Material } from "@/lib/features/protection/material";
import type { Turn } from "@/lib/features/runtime/turns";
import type { SkillContent } from "@/lib/features/skills/content";
import { bytesOf, type SkillFile } from "@/lib/features/skills/files";
import { decodePlainText } from "@/lib/plain-text/decode";
import type { Db } from "@/lib/platform/database";
import { conflict } from "@/lib/platform/errors";
import { parseSkill } from "@/lib/skill-file";
import type { CaseFolder } from "@/lib/test-cases/case-draft";
import { EVALS_PATH, readCases, type TestCase } from "@/lib/test-cases/evals-file";

/** Refuses a file of cases that cannot be read, so that nothing writes over it. */
export async function openCases(db: Db, { source, files }: SkillContent): Promise<CaseFolder> {
  const file = files.find(({ path }) => path === EVALS_PATH);
  const decoding = file && decodePlainText(await bytesOf(db, file));
  if (decoding && !("text" in decoding)) {
    throw conflict("cases_unreadable", `${EVALS_PATH} is not text. Save it as UTF-8.`);
  }
  const evals = decoding?.text ?? null;
  const reading = readCases(evals);
  if (!reading.ok) throw conflict("cases_unreadable", reading.problem);
  return {
    skillName: parseSkill(source).fields.name,
    paths: files.map(({ path }) => path),
    evals,
    cases: reading.value,
  };
}

/** Other tools write a path from the skill's folder, or from `evals/`. */
export function caseFile(files: SkillFile[], named: string): SkillFile | undefined {
  const path = named.replaceAll("\\", "/").replace(/^\.\//, "");
  return (
    files.find((file) => file.path === path) ?? files.find((file) => file.path === `evals/${path}`)
  );
}

/** A case as the message that a person would have sent. */
export async function questionOf(
  db: Db,
  files: SkillFile[],
  testCase: TestCase,
  from: Material[],
): Promise<Turn> {
  const documents: Turn["documents"] = [];
  for (const path of testCase.files) {
    const file = caseFile(files, path);
    if (!file) throw conflict("case_file_missing", `The skill has no file ${path}.`);
    const name = file.path.slice(file.path.lastIndexOf("/") + 1);
    const { text } = await extractDocument(await bytesOf(db, file), name);
    documents.push({ id: path, name, text, sha256: file.sha256, from });
  }
  return { role: "user", content: testCase.prompt, documents, from };
}
