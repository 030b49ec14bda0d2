// What a worker process is asked to do with Word files. Each may throw `UnreadableDocument`.
import { type NamedFile, UnreadableDocument } from "@/lib/formats/document-text/types";
import { quoted } from "@/lib/formats/plain-text/wording";
import { carryBack, type Returned } from "./carry/carry-back";
import { instructionsFrom } from "./instructions-from";
import { openWord } from "./read/open-word";
import { readWord } from "./read/read-word";
import type { SkillTexts } from "./shown-files";
import { readStamp, type Stamp } from "./stamp";
import { skillDocx } from "./write/skill-docx";

async function stamp({ bytes, name }: NamedFile): Promise<Stamp | null> {
  const { document, format } = await openWord(bytes, name);
  if (format === "docx") return readStamp(bytes, document);
  throw new UnreadableDocument(
    "old_format",
    `${quoted(name)} is a .${format} file, whose changes cannot all be read. Open it, save it as a Word document (.docx), and upload that.`,
  );
}

async function changes({ bytes, name, base }: NamedFile & { base: SkillTexts }): Promise<Returned> {
  return carryBack(base, readWord((await openWord(bytes, name)).document));
}

export const WORD_JOBS = { instructions: instructionsFrom, write: skillDocx, stamp, changes };

export type WordJob = keyof typeof WORD_JOBS;
export type WordJobInput<Name extends WordJob> = Parameters<(typeof WORD_JOBS)[Name]>[0];
export type WordJobResult<Name extends WordJob> = Awaited<ReturnType<(typeof WORD_JOBS)[Name]>>;
