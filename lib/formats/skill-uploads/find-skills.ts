import { printable } from "@/lib/formats/plain-text/wording";
import { Budget } from "./budget";
import { groupUploads } from "./files/group-uploads";
import { totalSize } from "./files/source-file";
import { searchFile, searchFiles } from "./search";
import type { Candidate, FoundSkill, Upload, Workspace } from "./types";
import { Unreadable } from "./unreadable";

/**
 * Lists the skills in some uploads. They can be read until the caller removes the uploads and the
 * `folder`, which is for temporary files. Throws a Refusal when the import as a whole passes a limit.
 */
export async function findSkills(
  uploads: Upload[],
  { folder, readWord }: Omit<Workspace, "budget">,
): Promise<FoundSkill[]> {
  const workspace = { budget: new Budget(), folder, readWord };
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
