import { z } from "zod";
import { invalid, Refusal } from "@/lib/core/errors";
import { type Choice, type Merge, mergeFolder, type Versions } from "@/lib/core/merge";
import { byPath } from "@/lib/core/skill-file/digest-text";
import { asText } from "@/lib/formats/plain-text/utf8";
import type { Db } from "@/lib/server/database";
import { revisionNumber } from "@/lib/server/operation";
import { isInCommand, slowStep } from "@/lib/server/operation/slow-step";
import { sha256 } from "@/lib/server/secrets";
import { isLongMerge, passagesInBackground } from "@/lib/server/workers/merge-in-background";
import type { SkillContent } from "./content";
import { bytesOf, newFile, type SkillFile } from "./files";

type KeyedFile = SkillFile & { key: string };

export const settlementInput = {
  choices: z
    .array(z.enum(["mine", "theirs", "both"]))
    .optional()
    .describe("After 409 merge_conflict, one for each conflict. Give base_revision too."),
  base_revision: revisionNumber.optional(),
};

export function mergeContent(
  db: Db,
  versions: Versions<SkillContent>,
): Promise<Merge<SkillContent>> {
  const withKey = (file: SkillFile): KeyedFile => ({ ...file, key: file.sha256 });
  const keyed = ({ source, files }: SkillContent): { source: string; files: KeyedFile[] } => ({
    source,
    files: files.map(withKey),
  });
  const { base, mine, theirs } = versions;
  return mergeFolder(
    { base: keyed(base), mine: keyed(mine), theirs: keyed(theirs) },
    {
      readText: async (file) => asText(await bytesOf(db, file)) ?? null,
      holdText: (path, text) => withKey(newFile(path, Buffer.from(text))),
      async findPassages(texts) {
        if (!isLongMerge(texts)) return undefined;
        if (!isInCommand(db)) return passagesInBackground(texts);
        return slowStep(db, sha256(JSON.stringify(texts)), () => passagesInBackground(texts));
      },
    },
  );
}

/** The merged skill, or a refusal that lists the conflicts. */
export function settle(
  merge: Merge<SkillContent>,
  { choices = [], base_revision }: { choices?: Choice[]; base_revision?: number },
): SkillContent {
  if (choices.length > 0 && base_revision === undefined) {
    throw invalid("base_revision", "With choices, give the revision that they were made against.");
  }
  const { conflicts } = merge;
  if (choices.length !== conflicts.length) {
    const places = [...new Set(conflicts.map(({ label }) => label))].join("; ");
    const detail = `Both sides changed the same words, so give one choice for each of ${conflicts.length} conflicts: ${places}.`;
    throw new Refusal({ status: 409, code: "merge_conflict", detail, conflicts });
  }
  const eitherOr = conflicts.find(({ both }, at) => choices[at] === "both" && both === undefined);
  if (eitherOr) throw invalid("choices", `${eitherOr.label}: only one side can be kept here.`);
  const { source, files } = merge.resolve(choices);
  return { source, files: files.toSorted(byPath) };
}
