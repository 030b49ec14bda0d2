import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import type { DraftFile } from "@/lib/features/library/drafts/draft";
import { draftContent, findOwnDraft } from "@/lib/features/library/drafts/draft";
import type { SkillContent } from "@/lib/features/library/skills/content";
import { bytesOf, encodeContent } from "@/lib/features/library/skills/files";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { needsReview } from "@/lib/features/library/skills/publication";
import { readersOf } from "@/lib/features/library/skills/readers";
import { findRevision } from "@/lib/features/library/skills/revisions";
import type { Skill } from "@/lib/server/database";
import { type Context, defineQuery } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";

/** A file with its text, which is null if it is not text. */
export interface OpenFile extends DraftFile {
  text: string | null;
}

export interface OpenFolder {
  source: string;
  files: OpenFile[];
  alias?: string;
}

/** Who gets an update to a skill. */
export interface Audience {
  /** In words, and without the caller. */
  readers: string[];
  needs_review: boolean;
  /** Its latest text is not in use, so neither is an update to it. */
  rolled_back: boolean;
  /** The tier that the skill has now. */
  tier: number | null;
}

export interface Checkable {
  folder: OpenFolder;
  /** The revision that it is a change to. */
  base: { skill_id: string; revision: number; folder: OpenFolder; audience: Audience } | null;
  draft: { id: string; version: number; note: string; source_message_id: string | null };
}

/** A draft with all of its text, for the confidentiality check to read and change. */
export const openForChecking = defineQuery({
  input: z.strictObject({ draft_id: id }),
  async authorize(ctx, { draft_id }) {
    const draft = await findOwnDraft(ctx, draft_id);
    if (draft.savedAt) throw notFound("draft");
    return { draft, skill: draft.skillId ? await findSkillFor(ctx, draft.skillId, "edit") : null };
  },
  async run(ctx, _input, { draft, skill }): Promise<Checkable> {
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
  const opened: OpenFile[] = [];
  for (const file of files) {
    const { content, encoding } = encodeContent(await bytesOf(db, file));
    const text = encoding === "utf-8" ? content : null;
    opened.push({ path: file.path, key: file.sha256, size: file.size, text });
  }
  return { source, files: opened };
}
