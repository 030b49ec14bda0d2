import { LIMITS } from "@/lib/core/skill-file";
import { count, mebibytes, quoted } from "@/lib/formats/plain-text/wording";
import { type SourceFile, totalSize } from "../files/source-file";
import { Unreadable } from "../unreadable";

type ListedFile = Pick<SourceFile, "path" | "size" | "refusal">;

/** Fails a skill for anything that the list of its files shows, before any of them is unpacked. */
export function checkFiles(skillFile: ListedFile, files: readonly ListedFile[]): void {
  const refusal = [skillFile, ...files].find((file) => file.refusal)?.refusal;
  if (refusal) throw refusal;

  if (files.length > LIMITS.files) {
    throw new Unreadable(
      "too_many_files",
      `A skill can hold ${count(LIMITS.files)} files, and this one has ${count(files.length)}. Remove some.`,
    );
  }
  const oversized = files.find(({ size }) => size > LIMITS.fileBytes);
  if (oversized) {
    throw new Unreadable(
      "file_too_large",
      `${quoted(oversized.path)} is over the limit of ${mebibytes(LIMITS.fileBytes)} for one file. Split it or remove it.`,
    );
  }
  if (totalSize(files) > LIMITS.totalFileBytes) {
    throw new Unreadable(
      "files_too_large",
      `Together this skill's files are over the limit of ${mebibytes(LIMITS.totalFileBytes)}. Remove some.`,
    );
  }

  const seen = new Set<string>();
  for (const { path } of [skillFile, ...files]) {
    if (seen.has(path.toLowerCase())) {
      throw new Unreadable(
        "duplicate_path",
        `Two files are called ${quoted(path)}, if capital letters are ignored. Remove or rename one.`,
      );
    }
    seen.add(path.toLowerCase());
  }
}
