import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { instructionsFrom } from "@/lib/formats/skill-word/instructions-from";
import { findSkills, type FoundSkill, type ReadSkill, type Upload } from "..";

type Content = string | Uint8Array;

/** By name, or as a list when names repeat. */
type Files = Record<string, Content> | [name: string, content: Content][];

type Outcome = Omit<FoundSkill, "read"> &
  Partial<ReadSkill> & { failure?: { code: string; message: string } };

/** Uploads these files and reads every skill in them. */
export async function importFiles(files: Files): Promise<Outcome[]> {
  const folder = await mkdtemp(path.join(tmpdir(), "deskbook-uploads-test-"));
  try {
    const uploads: Upload[] = [];
    for (const [name, content] of Array.isArray(files) ? files : Object.entries(files)) {
      const diskPath = path.join(folder, String(uploads.length));
      await writeFile(diskPath, content);
      uploads.push({ name, diskPath, size: Buffer.byteLength(content) });
    }
    const found = await findSkills(uploads, { folder, readWord: instructionsFrom });
    const outcomes: Outcome[] = [];
    for (const { read, ...skill } of found) outcomes.push({ ...skill, ...(await read()) });
    return outcomes;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Uploads a file that must give exactly one skill or failure. */
export async function importOne(name: string, content: Content): Promise<Outcome> {
  const [outcome, ...rest] = await importFiles({ [name]: content });
  if (!outcome || rest.length > 0) throw new Error(`${name} did not give exactly one result.`);
  return outcome;
}

/** Each path, with "ok" or the code of its failure. */
export function summarize(outcomes: Outcome[]): string[] {
  return outcomes.map((outcome) => `${outcome.path}: ${outcome.failure?.code ?? "ok"}`);
}

export function skillText(name: string, body = "Review the agreement."): string {
  return `---\nname: ${name}\ndescription: Reviews a fictional agreement.\n---\n\n${body}\n`;
}
