import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { draftContent, draftFiles, findOwnDraft } from "@/lib/features/library/drafts/draft";
import type { SkillContent } from "@/lib/features/library/skills/content";
import { bytesOf, encodeContent } from "@/lib/features/library/skills/files";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { needsReview } from "@/lib/features/library/skills/publication";
import { readersOf } from "@/lib/features/library/skills/readers";
import { findRevision } from "@/lib/features/library/skills/revisions";
import type { Skill } from "@/lib/server/database";
import { type Context, defineQuery, id, uuid } from "@/lib/server/operation";

const openFolder = z.object({
  source: z.string(),
  files: z.array(draftFiles.element.extend({ text: z.string().nullable() })),
  alias: z.string().optional(),
});

export type OpenFolder = z.output<typeof openFolder>;

/** Who gets an update to a skill. */
const audience = z.object({
  readers: z.array(z.string()).describe("In words, and without the caller."),
  needs_review: z.boolean(),
  rolled_back: z.boolean().describe("Its latest text is not in use, so neither is an update."),
  tier: z.int().nullable(),
});

export type Audience = z.output<typeof audience>;

const checkable = z.object({
  folder: openFolder,
  /** The revision that it is a change to. */
  base: z.object({ skill_id: uuid, revision: z.int(), folder: openFolder, audience }).nullable(),
  draft: z.object({
    id: uuid,
    version: z.int(),
    note: z.string(),
    source_message_id: uuid.nullable(),
    source_file_id: uuid.nullable(),
  }),
});

export type Checkable = z.output<typeof checkable>;

export const openForChecking = defineQuery({
  summary: "Open a draft with all of its text, for the confidentiality check",
  input: z.strictObject({ draft_id: id }),
  output: checkable,
  async authorize(ctx, { draft_id }) {
    const draft = await findOwnDraft(ctx, draft_id);
    if (draft.savedAt) throw notFound("draft");
    return { draft, skill: draft.skillId ? await findSkillFor(ctx, draft.skillId, "edit") : null };
  },
  async run(ctx, _input, { draft, skill }) {
    const revision = skill && (await findRevision(ctx.db, skill, draft.baseRevision ?? undefined));
    return {
      base: revision && {
        skill_id: skill.id,
        revision: revision.number,
        folder: await open(ctx, revision),
        audience: await audienceOf(ctx, skill),
      },
      folder: await open(ctx, await draftContent(ctx, draft)),
      draft: {
        id: draft.id,
        version: draft.version,
        note: draft.note,
        source_message_id: draft.sourceMessageId,
        source_file_id: draft.sourceFileId,
      },
    };
  },
});

async function audienceOf({ db, actor }: Context, skill: Skill): Promise<Audience> {
  const grantees = { include: { user: true, team: true }, orderBy: { createdAt: "asc" } } as const;
  const digest = { select: { digest: true } } as const;
  const { ownerUser, ownerTeam, shares, headRevision, publishedRevision } =
    await db.skill.findUniqueOrThrow({
      where: { id: skill.id },
      include: {
        ownerUser: true,
        ownerTeam: true,
        shares: grantees,
        headRevision: digest,
        publishedRevision: digest,
      },
    });
  const named = [{ user: ownerUser, team: ownerTeam }, ...shares].flatMap(({ user, team }) => {
    if (team) return `the ${team.name} team`;
    return user && user.id !== actor.id ? user.displayName : [];
  });
  if ((await readersOf(db, skill.id)) === "feeds") named.push("whoever has your feed’s address");
  const toEveryone = shares.some(({ granteeType }) => granteeType === "everyone");
  return {
    readers: toEveryone ? ["everyone in the firm"] : named,
    needs_review: await needsReview(db, skill),
    rolled_back: headRevision.digest !== publishedRevision.digest,
    tier: skill.tierFloor,
  };
}

async function open({ db }: Context, { source, files }: SkillContent): Promise<OpenFolder> {
  const opened: OpenFolder["files"] = [];
  for (const file of files) {
    const { content, encoding } = encodeContent(await bytesOf(db, file));
    const text = encoding === "utf-8" ? content : null;
    opened.push({ path: file.path, key: file.sha256, size: file.size, text });
  }
  return { source, files: opened };
}
