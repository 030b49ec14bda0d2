import { readFileSync } from "node:fs";
import path from "node:path";
import { repairSkill } from "@/lib/core/skill-file/repair";
import { paragraph } from "@/lib/formats/document-text/testing/word-xml";
import type { corpusSkills } from "@/test/corpus";
import { unzip, zipOf } from "@/test/support/zip";
import type { Returned } from "../carry/carry-back";
import { WORD_JOBS } from "../jobs";
import { filesShownInWord, type SkillTexts } from "../shown-files";
import type { Stamp } from "../stamp";

export const STAMP: Stamp = {
  skillId: "0198c0de-0000-7000-8000-000000000001",
  revision: 3,
  digest: "0123abcd",
};

export function skillWith(body: string, files: SkillTexts["files"] = []): SkillTexts {
  return {
    source: `---\nname: lease-review\ndescription: Reviews a lease.\n---\n\n${body}`,
    files,
  };
}

/** As an import would store it. */
export function textsOfCorpusSkill(skill: ReturnType<typeof corpusSkills>[number]): SkillTexts {
  const shown = filesShownInWord(skill.files);
  const files = skill.files.map((file) => ({
    path: file.path,
    text: shown.includes(file)
      ? readFileSync(path.join(skill.folder, file.path), "utf8")
      : undefined,
  }));
  return { source: repairSkill(skill.source, { name: path.basename(skill.id) }).source, files };
}

export function toWord(skill: SkillTexts): Promise<Buffer> {
  return WORD_JOBS.write({ ...skill, stamp: STAMP });
}

export function fromWord(base: SkillTexts, bytes: Uint8Array): Promise<Returned> {
  return WORD_JOBS.changes({ bytes, name: "returned.docx", base });
}

/** Changes or adds parts of a Word file, by paths such as "word/document.xml". */
export async function withParts(
  bytes: Uint8Array,
  changes: Record<string, (xml: string) => string>,
): Promise<Buffer> {
  const files = await unzip(bytes);
  for (const [name, change] of Object.entries(changes)) {
    files[name] = Buffer.from(change(files[name]?.toString() ?? ""));
  }
  return zipOf(files);
}

/** Puts other XML in place of some words in the body. It stands between two runs. */
export function inPlaceOf(words: string, xml: string): (body: string) => string {
  return (body) => {
    if (!body.includes(words)) throw new Error(`The document does not have “${words}”.`);
    return body.replace(words, () => `</w:t></w:r>${xml}<w:r><w:t xml:space="preserve">`);
  };
}

export function commented(id: number, runs: string): string {
  const reference = `<w:r><w:commentReference w:id="${id}"/></w:r>`;
  return `<w:commentRangeStart w:id="${id}"/>${runs}<w:commentRangeEnd w:id="${id}"/>${reference}`;
}

/** For `withParts`. Each has its index as its id. */
export function commentParts(
  comments: [author: string, text: string][],
): Parameters<typeof withParts>[1] {
  const written = comments.map(
    ([author, text], id) =>
      `<w:comment w:id="${id}" w:author="${author}">${paragraph(text)}</w:comment>`,
  );
  const link = '<Relationship Id="comments" Type="urn:word/comments" Target="comments.xml"/>';
  return {
    "word/comments.xml": () => `<w:comments xmlns:w="urn:word">${written.join("")}</w:comments>`,
    "word/_rels/document.xml.rels": (xml) => xml.replace("</Relationships>", `${link}$&`),
  };
}
