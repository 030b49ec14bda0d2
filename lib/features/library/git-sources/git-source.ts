import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { eventsAbout, type NewAuditEvent } from "@/lib/server/audit/event";
import type { Db } from "@/lib/server/database";
import type { GitSource } from "@/lib/server/generated/client";
import { ReviewStatus } from "@/lib/server/generated/enums";
import { enqueue } from "@/lib/server/jobs/queue";
import { wakeWorker } from "@/lib/server/jobs/worker";
import { type Outcome, timestamp, uuid } from "@/lib/server/operation";

/** What can be changed later. The URL and the folder are the source's identity. */
export const sourceSettings = z.strictObject({
  branch: z
    .string()
    .trim()
    .max(200)
    .regex(/^[^\s~^:?*[\\]*$/, "This is not the name of a branch."),
  access_token: z.string().trim().max(2000).nullable(),
  interval_minutes: z.int().min(5).max(10_080).nullable(),
});

export const gitSourceView = z.object({
  id: uuid,
  url: z.string(),
  branch: z.string(),
  folder: z.string(),
  has_token: z.boolean(),
  interval_minutes: z.int().nullable(),
  commit: z.string().nullable(),
  synced_at: timestamp.nullable(),
  syncing: z.boolean(),
  error: z.string().nullable(),
  notices: z.array(z.string()),
  skills: z.int(),
  reviews: z
    .array(z.object({ id: uuid, title: z.string(), status: z.enum(ReviewStatus) }))
    .describe("The latest updates that are out of use for want of an approval."),
});

export type GitSourceView = z.output<typeof gitSourceView>;

export async function findGitSource(db: Db, id: string): Promise<GitSource> {
  const source = await db.gitSource.findUnique({ where: { id } });
  if (!source) throw notFound("git source");
  return source;
}

export async function presentGitSource(
  db: Db,
  source: GitSource,
  { syncing }: Pick<GitSourceView, "syncing">,
): Promise<GitSourceView> {
  const { id, url, branch, folder, commit, error, notices, library } = source;
  return {
    id,
    url,
    branch,
    folder,
    has_token: source.sealedToken !== null,
    interval_minutes: source.intervalMinutes,
    commit,
    synced_at: source.syncedAt?.toISOString() ?? null,
    syncing,
    error,
    notices: [...notices, ...(await hiddenByBuiltIns(db, library))],
    skills: await db.skill.count({ where: { library, archivedAt: null, heldBack: false } }),
    reviews: await unapprovedUpdates(db, library),
  };
}

async function unapprovedUpdates(db: Db, library: string): Promise<GitSourceView["reviews"]> {
  const reviews = await db.review.findMany({
    where: {
      skill: { library, archivedAt: null },
      revision: { headOf: { isNot: null }, reviews: { none: { status: "approved" } } },
      status: { in: ["pending", "changes_requested"] },
    },
    select: { id: true, status: true, skill: { select: { title: true } } },
    distinct: "skillId",
    orderBy: { id: "desc" },
  });
  return reviews.map(({ id, status, skill }) => ({ id, title: skill.title, status }));
}

export async function requestSync(
  db: Db,
  source: GitSource,
  event: NewAuditEvent,
): Promise<Outcome<GitSourceView>> {
  await enqueue(db, "git_sync", source.id, null);
  const result = await presentGitSource(db, source, { syncing: true });
  return { result, events: [event], afterCommit: wakeWorker };
}

export const sourceEvent = eventsAbout("git_source");

/** Asked afresh each time, since an upgrade can add a built-in while the repository stays as it is. */
async function hiddenByBuiltIns(db: Db, library: string): Promise<string[]> {
  const hidden = await db.$queryRaw<{ slug: string }[]>`
    SELECT s.slug FROM skills s
    WHERE s.library = ${library} AND s.archived_at IS NULL AND EXISTS (
      SELECT FROM skills b WHERE b.library = 'builtin' AND b.archived_at IS NULL
        AND (b.slug = s.slug OR b.slash_alias = '/' || s.slug))
    ORDER BY s.slug`;
  return hidden.map(
    ({ slug }) =>
      `A built-in skill answers to ${slug}, so people and models who ask for that name get the built-in. Rename it in the repository.`,
  );
}
