import { printable } from "@/lib/formats/plain-text/wording";
import { groupUploads } from "./files/group-uploads";
import { totalSize } from "./files/source-file";
import { searchFile, searchFiles } from "./search";
import type { Candidate, FoundSkill, Upload } from "./types";
import { Unreadable } from "./unreadable";
import { Workspace } from "./workspace";

/**
 * Lists the skills in some uploads. They can be read until `close` is called, provided that the
 * uploads stay on disk. Throws a Refusal when the import as a whole passes a limit.
 */
export async function findSkills(
  uploads: Upload[],
): Promise<{ skills: FoundSkill[]; close(): Promise<void> }> {
  const workspace = new Workspace();
  try {
    return { skills: await listSkills(uploads, workspace), close: () => workspace.close() };
  } catch (error) {
    await workspace.close();
    throw error;
  }
}

async function listSkills(uploads: Upload[], workspace: Workspace): Promise<FoundSkill[]> {
  workspace.budget.spend("sentBytes", totalSize(uploads));
  workspace.budget.spend("entries", uploads.length);

  const skills: FoundSkill[] = [];
  const makeUnique = numberingRepeats();
  for (const picked of await groupUploads(uploads)) {
    const { name } = picked;
    const candidates =
      "file" in picked
        ? searchFile(picked.file, workspace)
        : searchFiles(picked.files, workspace, { kind: "folder", name, prefix: "", depth: 0 });
    for await (const candidate of candidates) {
      workspace.budget.spend("skills", 1);
      skills.push({
        path: makeUnique(printable(candidate.path)),
        kind: candidate.kind,
        uploadName: printable(name),
        read: () => readOrExplain(candidate),
      });
    }
  }
  return skills;
}

async function readOrExplain(candidate: Candidate): ReturnType<FoundSkill["read"]> {
  try {
    return await candidate.read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { failure: { code: error.code, message: error.message } };
  }
}

/** Gives "SKILL.md", then "SKILL.md (2)", and so on. */
function numberingRepeats(): (path: string) => string {
  const lastNumbers = new Map<string, number>();
  return (path) => {
    let number = lastNumbers.get(path) ?? 1;
    let unique = path;
    while (lastNumbers.has(unique)) {
      number += 1;
      unique = `${path} (${number})`;
    }
    lastNumbers.set(unique, 1).set(path, number);
    return unique;
  };
}
