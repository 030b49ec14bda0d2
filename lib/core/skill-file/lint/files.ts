import { error } from "../diagnostics";
import { checkFilePath } from "../file-paths";
import { LIMITS } from "../limits";
import { formatCount, quoted } from "../text";
import type { Diagnostic, SkillFileInfo } from "../types";
import type { LintContext } from "./context";
import { firstLine } from "./places";

type Finding = [code: string, message: string];

export function* checkFiles(context: LintContext): Generator<Diagnostic> {
  const { files = [] } = context;
  const range = firstLine(context);
  for (const [code, message] of [...checkSizes(files), ...checkPaths(files)]) {
    yield error(code, "files", range, message);
  }
}

function* checkSizes(files: readonly SkillFileInfo[]): Generator<Finding> {
  if (files.length > LIMITS.files) {
    const message = `A skill can hold ${formatCount(LIMITS.files)} files, and this one has ${formatCount(files.length)}. Remove some.`;
    yield ["too_many_files", message];
  }
  for (const { path } of files.filter(({ size }) => size > LIMITS.fileBytes)) {
    const message = `${quoted(path)} is over the limit of ${mebibytes(LIMITS.fileBytes)} for one file. Split it or remove it.`;
    yield ["file_too_large", message];
  }
  if (files.reduce((total, { size }) => total + size, 0) > LIMITS.totalFileBytes) {
    const message = `Together the files are over the limit of ${mebibytes(LIMITS.totalFileBytes)}. Remove some.`;
    yield ["files_too_large", message];
  }
}

function* checkPaths(files: readonly SkillFileInfo[]): Generator<Finding> {
  const safe = new Map<string, string>();
  for (const { path } of files) {
    const reason = checkFilePath(path);
    const earlier = safe.get(folded(path));
    if (reason) yield ["invalid_file_path", `${quoted(path)} cannot be used. ${reason}`];
    else if (earlier === undefined) safe.set(folded(path), path);
    else if (earlier === path)
      yield ["duplicate_file_path", `Two files are called ${quoted(path)}. Rename one.`];
    else {
      const message = `${quoted(earlier)} and ${quoted(path)} would be the same file on Windows or a Mac. Rename one.`;
      yield ["clashing_file_path", message];
    }
  }

  for (const [key, path] of safe) {
    for (const slash of key.matchAll(/\//g)) {
      const file = safe.get(key.slice(0, slash.index));
      if (file === undefined) continue;
      const message = `${quoted(file)} is a file, so it cannot also be the folder of ${quoted(path)}. Rename one.`;
      yield ["clashing_file_path", message];
    }
  }
}

/** A path as file systems that ignore case and Unicode form see it. */
function folded(path: string): string {
  return path.normalize("NFC").toLowerCase();
}

function mebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}
