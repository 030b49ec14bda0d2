import { setImmediate as yieldToOtherRequests } from "node:timers/promises";
import { z } from "zod";
import { privateOriginalOf } from "@/lib/features/confidentiality/own-material";
import { addSkill, authorizePlacement, type Placement } from "@/lib/features/skills/add-skill";
import { digestOf } from "@/lib/features/skills/content";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/skills/guarded-skill";
import { reviseSkill } from "@/lib/features/skills/revise-skill";
import { loadRevision } from "@/lib/features/skills/revisions";
import { type Caller, commit, defineTask, signedIn } from "@/lib/operation/define";
import { flag, id, jsonText } from "@/lib/operation/inputs";
import { problemFrom } from "@/lib/operation/problem";
import { SpooledFile } from "@/lib/operation/rest/spool-uploads";
import { database } from "@/lib/platform/database";
import { findSkills, type FoundSkill } from "@/lib/skill-uploads";
import { OwnerNames } from "./owner-names";
import {
  CONFLICT_CHOICES,
  failedItem,
  type ImportItem,
  type ImportPlan,
  planImport,
  warning,
} from "./plan-import";

const UNSETTLED =
  "This would let others read details from your chats or documents. Import it into your own library under a new name, or make the change in the editor, where you can settle them.";

const choice = z.enum(CONFLICT_CHOICES);

const input = z.strictObject({
  file: z.array(z.instanceof(SpooledFile)).min(1, "Attach at least one file."),
  dry_run: flag,
  on_conflict: choice.default("rename"),
  /** By an item's path. "skip" here leaves a skill out even if its name is free. */
  choices: jsonText(z.record(z.string(), choice)).default({}),
  owner_team_id: id.optional(),
});

interface Import extends z.output<typeof input> {
  placement: Placement;
  names: OwnerNames;
}

/**
 * Each skill is read and stored as its item is asked for, in a transaction of its own: one bad
 * skill never stops the rest, and a caller who stops asking stops the import.
 */
export const importSkills = defineTask({
  limit: "imports",
  input,
  authorize: (ctx, { owner_team_id }) => authorizePlacement(ctx, { ownerTeamId: owner_team_id }),
  async run(ctx, options, placement) {
    const job = { ...options, placement, names: await OwnerNames.load(ctx.db, placement.owner) };
    const found = await findSkills(job.file);

    async function* items(): AsyncGenerator<ImportItem> {
      try {
        for (const skill of found.skills) {
          yield await importOne(ctx, job, skill).catch((error: unknown) => {
            const { code, detail } = problemFrom(error, ctx.requestId);
            return failedItem(skill.path, {
              code,
              message: code === "confidentiality_review_required" ? UNSETTLED : detail,
            });
          });
          await yieldToOtherRequests();
        }
      } finally {
        await found.close();
      }
    }
    return { total: found.skills.length, items: items() };
  },
});

async function importOne(caller: Caller, job: Import, found: FoundSkill): Promise<ImportItem> {
  const skill = await found.read();
  if ("failure" in skill) return failedItem(found.path, skill.failure);

  const chosen = Object.hasOwn(job.choices, found.path) ? job.choices[found.path] : undefined;
  const { item, content } = planImport(found.path, skill, job.names, {
    chosen,
    onConflict: job.on_conflict,
  });
  if (!content || !item.slug) return item;

  job.names.claim(item.slug, content.slashAlias);
  if (item.id && (await headDigestOf(item.id)) === digestOf(content)) {
    const unchanged = warning("unchanged", "The skill of this name is already exactly this.");
    return { ...item, status: "skipped", diagnostics: [unchanged] };
  }
  if (job.dry_run) return item;
  return { ...item, id: await store(caller, job, found, { item, content, asRead: skill.source }) };
}

async function headDigestOf(skillId: string): Promise<string> {
  const { digest } = await database().revision.findFirstOrThrow({
    where: { headOf: { id: skillId } },
    select: { digest: true },
  });
  return digest;
}

async function store(
  caller: Caller,
  job: Import,
  found: FoundSkill,
  { item, content, asRead }: Required<ImportPlan> & { asRead: string },
): Promise<string> {
  const location = found.path.startsWith(found.uploadName)
    ? found.path
    : `${found.uploadName}: ${found.path}`;
  const origin = {
    kind: found.kind,
    location: location.slice(0, 1000).toWellFormed().replaceAll("\0", ""),
  };

  const row = await commit(caller, async (db) => {
    const ctx = { ...caller, db, actor: signedIn(caller) };
    const from = await privateOriginalOf(ctx, asRead);
    if (!item.id) return addSkill(ctx, job.placement, { ...content, from, origin, answer: {} });

    const skill = refuseIfArchived(await lockSkillFor(ctx, item.id, "edit"));
    const head = await loadRevision(db, skill.headRevisionId);
    return reviseSkill(
      ctx,
      { skill, head },
      { source: content.source, files: content.files, from, origin, answer: {} },
    );
  });
  return row.id;
}
