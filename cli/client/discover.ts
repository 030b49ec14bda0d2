import { existsSync } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { asShown, asTyped, UsageError } from "../session";
import { configFolder } from "./server";

const SKILL_FOLDERS = [".agents/skills", ".claude/skills", ".atuin/skills"];
const NOT_SEARCHED = [".git", "node_modules"];

/** The nearest folder, from here upwards, that looks like a project's root. */
export function projectFolder(): string {
  for (let folder = asTyped("."); folder !== homedir(); folder = path.dirname(folder)) {
    if ([".git", ...SKILL_FOLDERS].some((mark) => existsSync(path.join(folder, mark))))
      return folder;
    if (folder === path.dirname(folder)) break;
  }
  return asTyped(".");
}

/** Each SKILL.md under these paths, or else in the usual places, in order of precedence. */
export async function discoverSkills(typed: string[]): Promise<string[]> {
  const missing = typed.find((one) => !existsSync(asTyped(one)));
  if (missing !== undefined) throw new UsageError(`There is no file or folder ${missing}.`);
  const usual = [
    ...[projectFolder(), homedir()].flatMap((root) =>
      SKILL_FOLDERS.map((folder) => path.join(root, folder)),
    ),
    path.join(configFolder(), "atuin/skills"),
  ];

  const roots = typed.length > 0 ? typed.map(asTyped) : usual;
  const visited = new Set<string>();
  const found: string[] = [];
  for (const root of roots) found.push(...(await search(root, visited)));
  if (found.length === 0)
    throw new Error(`No SKILL.md was found in ${roots.map(asShown).join(", ")}.`);
  return found;
}

export function isSkillFile(name: string): boolean {
  return name.toLowerCase() === "skill.md";
}

/** Links are followed, since installers link one skill into each agent's folder. It counts once. */
async function search(place: string, visited: Set<string>): Promise<string[]> {
  const real = await realpath(place).catch(() => null);
  if (real === null || visited.has(real)) return [];
  visited.add(real);
  if (!(await stat(real)).isDirectory()) return isSkillFile(path.basename(place)) ? [place] : [];

  const entries = (await readdir(real, { withFileTypes: true }))
    .filter(
      (entry) => isSkillFile(entry.name) || (!entry.isFile() && !NOT_SEARCHED.includes(entry.name)),
    )
    .map(({ name }) => name)
    .sort((a, b) => Number(isSkillFile(b)) - Number(isSkillFile(a)) || a.localeCompare(b, "en"));
  const found: string[] = [];
  for (const name of entries) found.push(...(await search(path.join(place, name), visited)));
  return found;
}
