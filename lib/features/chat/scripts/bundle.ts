import { type ParsedSkill, readKeptSetting } from "@/lib/core/skill-file";
import { byPath } from "@/lib/core/skill-file/digest-text";
import type { SkillFile } from "@/lib/features/library/skills/files";
import { sandboxProblem } from "@/lib/server/sandbox";
import { sha256 } from "@/lib/server/secrets";
import { readSettings } from "@/lib/server/settings";

/** A skill's declared scripts, and everything in its `scripts/` folder. */
export interface Bundle {
  scripts: { name: string; description: string }[];
  files: SkillFile[];
  /** The SHA-256 of the skill's name on a line, and then what `sha256sum` prints for the files. */
  digest: string;
}

/** The folders on the server. Nothing that came through the app, or from git, is among them. */
export const OPERATOR_LIBRARIES = ["builtin", "community"];

const LIMITS = { scripts: 8, files: 32, fileBytes: 64 * 1024, bytes: 2 ** 20 };

export function bundleOf(skill: ParsedSkill, all: SkillFile[]): Bundle | null {
  const scripts = readKeptSetting(skill, "scripts").map(({ name, detail }) => ({
    name,
    description: detail,
  }));
  if (scripts.length === 0) return null;
  const files = all.filter(({ path }) => path.startsWith("scripts/")).sort(byPath);
  const manifest = files.map((file) => `${file.sha256}  ${file.path}\n`).join("");
  return { scripts, files, digest: sha256(`${skill.fields.name}\n${manifest}`) };
}

/** Why these scripts may not be run, or null. */
export async function bundleProblem(
  library: string | null,
  bundle: Bundle,
): Promise<string | null> {
  if (!OPERATOR_LIBRARIES.includes(library ?? ""))
    return "Only a skill in one of the operator’s own folders can run scripts.";
  const malformed = formProblem(bundle);
  if (malformed) return malformed;
  if (!readSettings().DESKBOOK_SCRIPT_BUNDLES.includes(bundle.digest))
    return "The operator has not enabled this version of its scripts.";
  return sandboxProblem();
}

function formProblem({ scripts, files }: Bundle): string | null {
  if (scripts.length > LIMITS.scripts) return `It declares more than ${LIMITS.scripts} scripts.`;
  for (const { name } of scripts) {
    if (!/^[a-z][a-z0-9_]{0,47}$/.test(name))
      return "A script’s name must be lower-case letters, digits and underscores.";
    if (files.every(({ path }) => path !== `scripts/${name}.py`))
      return `It has no file scripts/${name}.py.`;
  }
  const odd = files.find(
    ({ path, size }) => !/\.(?:py|json|txt|md)$/.test(path) || size > LIMITS.fileBytes,
  );
  if (odd) return `${odd.path} must be a .py, .json, .txt or .md file of at most 64 KiB.`;
  const total = files.reduce((sum, { size }) => sum + size, 0);
  return files.length > LIMITS.files || total > LIMITS.bytes
    ? "Its scripts folder has more than 32 files or 1 MiB."
    : null;
}
