import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import type { SkillFileInfo } from "@/lib/core/skill-file";
import { digestText } from "@/lib/core/skill-file/digest-text";
import { sha256 } from "@/lib/server/secrets";
import { isSkillFile } from "./discover";

export interface LocalSkill {
  skillFile: string;
  folder: string;
  /** Beside SKILL.md. */
  files: SkillFileInfo[];
  /** Never sent: one could lead anywhere on this machine. */
  links: string[];
}

const CLUTTER = /^(?:\..*|node_modules|__pycache__|thumbs\.db|desktop\.ini|~\$.*)$/i;

/** Hidden files, such as .env, are no part of a skill. Nor is a skill that is nested in it. */
export async function readLocalSkill(skillFile: string): Promise<LocalSkill> {
  const skill: LocalSkill = { skillFile, folder: path.dirname(skillFile), files: [], links: [] };
  async function walk(prefix: string): Promise<void> {
    const entries = await readdir(path.join(skill.folder, prefix), { withFileTypes: true });
    if (prefix && entries.some(({ name }) => isSkillFile(name))) return;
    for (const entry of entries.filter(({ name }) => !CLUTTER.test(name) && !isSkillFile(name))) {
      const inSkill = prefix + entry.name;
      if (entry.isDirectory()) await walk(`${inSkill}/`);
      else if (!entry.isFile()) skill.links.push(inSkill);
      else
        skill.files.push({
          path: inSkill,
          size: (await stat(path.join(skill.folder, inSkill))).size,
        });
    }
  }
  await walk("");
  return skill;
}

/** The digest that a revision with this SKILL.md and these files has. */
export async function localDigest(
  { skillFile, folder, files: own }: LocalSkill,
  paths = own.map((file) => file.path),
): Promise<string> {
  const files = new Map([["SKILL.md", await readFile(skillFile)]]);
  for (const inSkill of paths) files.set(inSkill, await readFile(path.join(folder, inSkill)));
  return digestOfFiles(files);
}

export function digestOfFiles(files: Map<string, Buffer>): string {
  const others = [...files]
    .filter(([inSkill]) => inSkill !== "SKILL.md")
    .map(([inSkill, bytes]) => ({ path: inSkill.normalize("NFC"), sha256: sha256(bytes) }));
  return sha256(digestText(sha256(files.get("SKILL.md") ?? ""), others));
}
