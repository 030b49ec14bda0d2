import { besideItsFile, junkAt } from "@/lib/formats/junk";
import { paced } from "@/lib/formats/paced";
import { baseName, folderOf, foldersAround, isSkillFile, pathWithin } from "./paths";
import type { SourceFile } from "./source-file";

export interface SkillFolder {
  /** "" for a skill at the top of an archive. */
  path: string;
  skillFile: SourceFile;
  /** Everything else that belongs to the skill. */
  files: SourceFile[];
  /** Junk files and folders, relative to the skill. */
  junk: Set<string>;
  /** Folders with a SKILL.md of their own, relative to the skill. */
  nestedSkills: string[];
}

/** Gives each file to the nearest folder around it that has a SKILL.md. `others` lie in none. */
export async function sortIntoSkills(
  files: readonly SourceFile[],
): Promise<{ folders: SkillFolder[]; others: SourceFile[] }> {
  const folders = new Map<string, SkillFolder>();
  for await (const skillFile of paced(skillFilesAmong(files))) {
    const path = folderOf(skillFile.path);
    if (folders.has(path) || junkAt(path) !== undefined) continue;
    folders.set(path, { path, skillFile, files: [], junk: new Set(), nestedSkills: [] });
  }

  const ownerOf = (path: string): SkillFolder | undefined =>
    foldersAround(path)
      .map((folder) => folders.get(folder))
      .findLast((folder) => folder !== undefined);

  const others: SourceFile[] = [];
  for await (const file of paced(files)) {
    const junk = hasUnsafePath(file) ? undefined : junkAt(besideItsFile(file.path));
    const owner = ownerOf(junk ?? file.path);
    if (junk !== undefined) owner?.junk.add(pathWithin(owner.path, junk));
    else if (!owner) others.push(file);
    else if (file !== owner.skillFile) owner.files.push(file);
    else if (owner.path !== "") {
      const outer = ownerOf(owner.path);
      outer?.nestedSkills.push(pathWithin(outer.path, owner.path));
    }
  }
  return { folders: [...folders.values()], others };
}

/** Editors add an extension unasked. Beside a real SKILL.md, such a file is more likely a template. */
function skillFilesAmong(files: readonly SourceFile[]): SourceFile[] {
  const safe = files.filter((file) => !hasUnsafePath(file));
  const exact = safe.filter(({ path }) => isSkillFile(path));
  if (exact.length > 0) return exact;
  return safe.filter(({ path }) => /^skill\.md\.(?:txt|rtf|md)$/i.test(baseName(path)));
}

function hasUnsafePath(file: SourceFile): boolean {
  return file.refusal?.code === "unsafe_path";
}
