import { createReadStream } from "node:fs";
import { junkAt } from "@/lib/formats/junk";
import { paced } from "@/lib/formats/paced";
import type { Upload } from "../types";
import { cleanPath, isSkillFile } from "./paths";
import type { SourceFile } from "./source-file";

/** One thing that a person picked or dropped. */
type Picked = { name: string; file: SourceFile } | { name: string; files: SourceFile[] };

const PART_OF_A_SKILL = /^(?:references?|examples|evals|scripts|assets)\//;

/** Puts the files of each uploaded folder together again. */
export async function groupUploads(uploads: readonly Upload[]): Promise<Picked[]> {
  const files: SourceFile[] = [];
  for await (const upload of paced(uploads)) files.push(toSourceFile(upload));

  const skillFile = skillFileOfOpenedFolder(files);
  if (skillFile) return [{ name: skillFile.path, files }];

  const picked: Picked[] = [];
  const folders = new Map<string, SourceFile[]>();
  for (const file of files) {
    const name = topFolder(file.path);
    if (name === undefined) picked.push({ name: file.path, file });
    else if (folders.has(name)) folders.get(name)?.push(file);
    else {
      const members = [file];
      folders.set(name, members);
      picked.push({ name, files: members });
    }
  }

  // Junk that is sent alone still gets an answer.
  const wanted = picked.filter(({ name }) => junkAt(name) === undefined);
  return wanted.length > 0 ? wanted : picked;
}

function toSourceFile({ name, diskPath, size }: Upload): SourceFile {
  return { ...cleanPath(name), size, diskPath, chunks: () => createReadStream(diskPath) };
}

/** Someone who opens a skill's folder and drags in all that it holds means one skill. */
function skillFileOfOpenedFolder(files: readonly SourceFile[]): SourceFile | undefined {
  const loose = files.filter(({ path }) => topFolder(path) === undefined && isSkillFile(path));
  const hasParts = files.some(({ path }) => PART_OF_A_SKILL.test(path) && !isSkillFile(path));
  return loose.length === 1 && hasParts ? loose[0] : undefined;
}

function topFolder(path: string): string | undefined {
  const slash = path.indexOf("/");
  return slash > 0 ? path.slice(0, slash) : undefined;
}
