import { conflict } from "@/lib/core/errors";
import type { TestCase } from "@/lib/core/test-cases/evals-file";
import { extractDocument } from "@/lib/features/chat/documents/extract-document";
import type { Turn } from "@/lib/features/chat/runtime/turns";
import { caseFile } from "@/lib/features/library/cases/case-folder";
import type { Material } from "@/lib/features/library/protection/material";
import { bytesOf, type SkillFile } from "@/lib/features/library/skills/files";
import type { Db } from "@/lib/server/database";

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
