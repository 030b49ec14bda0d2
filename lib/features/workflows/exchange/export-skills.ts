import { z } from "zod";
import { numberedSlug } from "@/lib/core/skill-file/numbered-slug";
import { makePortable } from "@/lib/core/skill-file/portable";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { folderEntries, zipDownload } from "@/lib/features/library/skills/zip-stream";
import type { ZipEntries } from "@/lib/formats/zip";
import { database, type Skill } from "@/lib/server/database";
import { auditAction, defineCommand, fileOf } from "@/lib/server/operation";
import { resolveSelection, selection } from "./export-selection";
import { exportedContent } from "./exported-content";
import { marketplaceEntries } from "./marketplace";

const SKILL_EXPORTED = auditAction("user_skill.exported", "Exported a skill");

const format = z.enum(["original", "portable", "marketplace"]);

export type ExportFormat = z.output<typeof format>;

export const exportSkills = defineCommand({
  summary: "Download the revisions in use of up to 1,000 skills, as one zip",
  route: ["POST /exports", "GET /skills/{ref}/export"],
  scope: "read",
  input: z.strictObject({ refs: selection, format: format.default("original") }),
  output: fileOf("application/zip"),
  authorize: resolveSelection,
  async run({ db, actor }, { format }, skills) {
    const revisions = await db.revision.findMany({
      where: { id: { in: skills.map((skill) => skill.publishedRevisionId) } },
      select: { number: true, digest: true, skill: { select: { id: true, slug: true } } },
    });
    const named = withDistinctNames(skills);
    const entries =
      format === "marketplace"
        ? marketplaceEntries(named, actor.displayName)
        : skillEntries(named, format);
    const subject = skills.length === 1 ? skills[0]?.slug : "skills";
    return {
      result: zipDownload(format === "original" ? `${subject}` : `${subject}-${format}`, entries),
      events: revisions.map(({ skill, number, digest }) =>
        skillEvent(SKILL_EXPORTED, skill, { format, revision: number, digest }),
      ),
    };
  },
});

/** Two owners may use one slug. The later skill is given a number. */
function withDistinctNames(skills: Skill[]): Map<string, Skill> {
  const slugs = new Set(skills.map((skill) => skill.slug));
  const named = new Map<string, Skill>();
  for (const skill of skills) {
    let name = skill.slug;
    for (let number = 2; named.has(name) || (name !== skill.slug && slugs.has(name)); number += 1) {
      name = numberedSlug(skill.slug, number);
    }
    named.set(name, skill);
  }
  return named;
}

async function* skillEntries(named: Map<string, Skill>, format: ExportFormat): ZipEntries {
  for (const [name, skill] of named) {
    const { source, files } = await exportedContent(database(), skill);
    // Other tools need a folder to be named after its skill, so a namesake goes one level down.
    const folder = name === skill.slug ? name : `${name}/${skill.slug}`;
    const text = format === "portable" ? makePortable(source).source : source;
    yield* folderEntries(folder, { files, source: text }, skill.slashAlias);
  }
}
