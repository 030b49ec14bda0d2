import { fileRole, type Repair } from "@/lib/core/skill-file";
import { linkedFiles } from "@/lib/core/skill-file/body/linked-files";
import { isText } from "@/lib/formats/plain-text/utf8";
import { printable, quotedList } from "@/lib/formats/plain-text/wording";
import { pathWithin } from "../files/paths";
import type { SkillFolder } from "../files/skill-folders";
import { readAll } from "../files/source-file";
import { decodeText } from "../text/decode-text";
import type { ReadSkill } from "../types";
import { Unreadable } from "../unreadable";
import { checkFiles } from "./check-files";
import { readSkillFile } from "./read-skill-file";

interface FileInHand {
  path: string;
  bytes: Buffer;
}

/** Beyond its start, a long file is not searched for the names of others. */
const SEARCHED_BYTES = 65_536;

/** A skill with all its files, or else nothing. `name` is used if its SKILL.md has none. */
export async function readFolder(folder: SkillFolder, name: string): Promise<ReadSkill> {
  checkFiles(folder.skillFile, folder.files);
  const skill = await readSkillFile(folder.skillFile, name);
  const files: FileInHand[] = [];
  for (const file of folder.files) {
    files.push({ path: pathWithin(folder.path, file.path), bytes: await readAll(file) });
  }
  addFiles(skill, files);
  if (folder.junk.size > 0) skill.repairs.push(junkRepair([...folder.junk]));
  skill.warnings.push(...folderWarnings(folder));
  return skill;
}

/** Keeps each file byte for byte, unless it is text for the model, which can be given only UTF-8. */
export function addFiles(skill: ReadSkill, given: FileInHand[]): void {
  const copies = given.map(({ path, bytes }) => ({ path, bytes }));
  skill.files.push(...copies);
  if (given.every(({ bytes }) => isText(bytes))) return;

  const files = new Map(copies.map((file) => [file.path, file]));
  const paths = [...files.keys()];
  const references = paths.filter((path) => ["always", "on-request"].includes(fileRole(path)));
  const forModel = new Set([...references, ...linkedFiles(skill.source, paths)]);
  // The set grows as one file leads to another.
  for (const path of forModel) {
    const file = files.get(path);
    if (!file) continue;
    convertToUtf8(skill, file);
    if (!isText(file.bytes)) continue;
    const start = file.bytes.toString("utf8", 0, SEARCHED_BYTES);
    for (const linked of linkedFiles(start, paths, path)) forModel.add(linked);
  }
}

function convertToUtf8(skill: ReadSkill, file: FileInHand): void {
  const { path, bytes } = file;
  try {
    const { text, repairs } = decodeText(bytes, path);
    if (!repairs.some(({ code }) => code === "encoding")) return;
    file.bytes = Buffer.from(text);
    skill.repairs.push(...repairs);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    if (error.code !== "unknown_encoding") return;
    skill.warnings.push(`${error.message} Until then it is kept, but the model cannot read it.`);
  }
}

function junkRepair(paths: string[]): Repair {
  return {
    code: "junk_files",
    message: `Left out system files that are no part of the skill: ${quotedList(paths)}.`,
    before: paths.map(printable).join("\n"),
    after: "",
  };
}

function* folderWarnings({ path, files, nestedSkills }: SkillFolder): Generator<string> {
  if (nestedSkills.length > 0) {
    yield `A folder with its own SKILL.md is a separate skill, so this one does not include ${quotedList(nestedSkills)}.`;
  }
  const guessed = files
    .filter((file) => file.pathIsGuessed)
    .map((file) => pathWithin(path, file.path))
    .filter((inner) => /\P{ASCII}/u.test(inner));
  if (guessed.length > 0) {
    yield `The archive does not say how its file names are encoded. Check the spelling of ${quotedList(guessed)}.`;
  }
}
