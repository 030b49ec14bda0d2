import { z } from "zod";
import { defineQuery } from "@/lib/operation/define";
import { revisionNumber } from "@/lib/operation/inputs";
import { notFound } from "@/lib/platform/errors";
import { bytesOf, encodeContent } from "./files";
import { resolveSkill, skillRef } from "./resolve-skill";
import { findRevision } from "./revisions";

export const readSkillFile = defineQuery({
  input: z.object({ ref: skillRef, path: z.string(), revision: revisionNumber.optional() }),
  authorize: (ctx, { ref }) => resolveSkill(ctx, ref),
  async run({ db }, { path, revision }, skill) {
    const { source, files } = await findRevision(db, skill, revision);
    if (path === "SKILL.md") return { path, ...encodeContent(Buffer.from(source)) };

    const file = files.find((candidate) => candidate.path === path);
    if (!file) throw notFound("file");
    return { path, ...encodeContent(await bytesOf(db, file)) };
  },
});
