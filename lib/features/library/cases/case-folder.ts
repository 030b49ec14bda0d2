import { conflict } from "@/lib/core/errors";
import { parseSkill } from "@/lib/core/skill-file";
import type { CaseFolder } from "@/lib/core/test-cases/case-draft";
import { EVALS_PATH, readCases } from "@/lib/core/test-cases/evals-file";
import type { SkillContent } from "@/lib/features/library/skills/content";
import { bytesOf, type SkillFile } from "@/lib/features/library/skills/files";
import { decodePlainText } from "@/lib/formats/plain-text/decode";
import type { Db } from "@/lib/server/database";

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
