import { extractDocument } from "@/lib/features/documents/extract-document";
import type { Material } from "@/lib/features/protection/material";
import type { Turn } from "@/lib/features/runtime/turns";
import { bytesOf, type SkillFile } from "@/lib/features/skills/files";
import type { Db } from "@/lib/platform/database";
import { conflict } from "@/lib/platform/errors";
import type { TestCase } from "@/lib/test-cases/evals-file";
import { caseFile } from "./case-folder";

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
