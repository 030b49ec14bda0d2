import { checkFilePath } from "@/lib/core/skill-file";
import type { DraftFile } from "@/lib/features/library/drafts/draft";

/** Why a file cannot have this path among the others, or null when it can. */
export function pathProblem(path: string, others: DraftFile[]): string | null {
  const taken = others.some((file) => file.path.toLowerCase() === path.toLowerCase());
  return checkFilePath(path) ?? (taken ? `There is already a file at ${path}.` : null);
}

/** An upload never replaces a file: a second "notes.md" becomes "notes-2.md". */
export function unusedPath(wanted: string, files: DraftFile[]): string {
  const taken = new Set(files.map((file) => file.path.toLowerCase()));
  let path = wanted;
  for (let number = 2; taken.has(path.toLowerCase()); number += 1) {
    path = wanted.replace(/(\.[^./]*)?$/, `-${number}$1`);
  }
  return path;
}
