import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { SkillFileInfo } from "@/lib/core/skill-file";
import { needs } from "./support/needs";

/** A folder with real skills under `skills/`. It is not in the repository, so tests skip without it. */
export const CORPUS_FOLDER = process.env.DESKBOOK_CORPUS || undefined;

export const NEEDS_CORPUS = needs("a corpus in DESKBOOK_CORPUS", CORPUS_FOLDER);

export interface CorpusSkill {
  /** The skill's folder, relative to `skills/`. */
  id: string;
  folder: string;
  source: string;
  /** Everything in the folder but SKILL.md. */
  files: SkillFileInfo[];
}

const isSkillFile = (file: string): boolean => path.basename(file).toLowerCase() === "skill.md";

/** Every skill in the corpus, in a fixed order. None when there is no corpus. */
export function corpusSkills(): CorpusSkill[] {
  if (!CORPUS_FOLDER) return [];
  const root = path.join(CORPUS_FOLDER, "skills");
  return filesUnder(root)
    .filter((file) => isSkillFile(file.path))
    .map((skillFile) => {
      const id = path.posix.dirname(skillFile.path);
      const folder = path.join(root, id);
      const source = readFileSync(path.join(root, skillFile.path), "utf8");
      const files = filesUnder(folder).filter(
        (file) => file.path !== path.basename(skillFile.path),
      );
      return { id, folder, source, files };
    });
}

function filesUnder(folder: string): SkillFileInfo[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .sort()
    .flatMap((entry) => {
      const stats = statSync(path.join(folder, entry));
      return stats.isFile() ? [{ path: entry.replaceAll(path.sep, "/"), size: stats.size }] : [];
    });
}
