import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { conflict, Refusal } from "@/lib/core/errors";
import { LIMITS } from "@/lib/core/skill-file";
import type { LibraryTree } from "@/lib/features/library/libraries/library-tree";
import { type LibrarySync, syncLibrary } from "@/lib/features/library/libraries/sync-library";
import { database } from "@/lib/server/database";
import type { GitSource } from "@/lib/server/generated/client";
import { findTip, type Snapshot, withSnapshot } from "@/lib/server/git";
import type { JobHandler } from "@/lib/server/jobs/worker";
import { auditAction, commit } from "@/lib/server/operation";
import { unseal } from "@/lib/server/secrets";
import { sourceEvent } from "./git-source";

const GIT_SOURCE_SYNCED = auditAction("git_source.synced", "Synced a git source");
const GIT_SOURCE_SYNC_FAILED = auditAction("git_source.sync_failed", "Failed to sync a git source");

const NOTICES_KEPT = 100;
const SYMLINK_MODE = "120000";

export const gitSyncJob: JobHandler = {
  async run({ subjectId, signal, hold }) {
    const source = await database().gitSource.findUnique({ where: { id: subjectId } });
    if (!source) return;
    const caller = { actor: null, requestId: randomUUID() };
    const refusal = await sync(source, signal, (change) =>
      commit(caller, (db) => hold(db).then(() => change(db))),
    ).catch(Refusal.only);
    signal.throwIfAborted();
    if (refusal) await recordFailure(source, refusal.problem.detail);
    return nextTime(source);
  },

  async giveUp(id) {
    const source = await database().gitSource.findUnique({ where: { id } });
    if (!source) return;
    await recordFailure(source, "Something went wrong on the server. The log has more.");
    return nextTime(source);
  },
};

async function sync(
  source: GitSource,
  stop: AbortSignal,
  commit: LibrarySync["commit"],
): Promise<undefined> {
  const { id, library, url, branch, folder, sealedToken } = source;
  const token = sealedToken === null ? null : unseal(sealedToken);
  if (sealedToken && !token) throw conflict("token_lost", "Enter the access token again.");
  const remote = { url, branch, token };
  const tip = await findTip(remote, stop);
  if (tip.commit === source.commit) {
    await database().gitSource.updateMany({
      where: { id },
      data: { syncedAt: new Date(), error: null },
    });
    return;
  }

  await withSnapshot(remote, tip.ref, stop, async (snapshot) => {
    // A sync that is cut off leaves the library at no one commit.
    await database().gitSource.updateMany({ where: { id }, data: { commit: null } });
    const origin = `${url} at ${snapshot.commit}`;
    const notices = await syncLibrary({
      library,
      trees: [treeOf(snapshot, folder)],
      origin,
      commit,
    });
    if (!(await snapshot.list(folder))) notices.push(`The repository has no folder ${folder}.`);
    await commit(async (db) => {
      const data = {
        commit: snapshot.commit,
        syncedAt: new Date(),
        error: null,
        notices: notices.slice(0, NOTICES_KEPT),
      };
      await db.gitSource.updateMany({ where: { id }, data });
      const details = { commit: snapshot.commit, skipped: notices.length };
      return { result: null, events: [sourceEvent(GIT_SOURCE_SYNCED, source, details)] };
    });
  });
}

function treeOf(snapshot: Snapshot, root: string): LibraryTree {
  const inRepository = (relative: string): string => posix.join(root, relative).replace(/^\.$/, "");
  return {
    describe: (folder) => inRepository(folder) || "the top folder",
    async list(folder) {
      // Git has no empty folders, so one that has gone has only lost its last skill.
      const entries = (await snapshot.list(inRepository(folder))) ?? [];
      return entries.map(({ path, type, mode }) => ({
        name: path,
        kind:
          type === "tree" ? "folder" : type === "blob" && mode !== SYMLINK_MODE ? "file" : "other",
      }));
    },
    async read(file) {
      const bytes = await snapshot.read(inRepository(file));
      return bytes.length > LIMITS.fileBytes ? null : bytes;
    },
  };
}

/** The same failure every hour is recorded once. */
function recordFailure(source: GitSource, error: string): Promise<null> {
  return commit({ actor: null, requestId: randomUUID() }, async (db) => {
    await db.gitSource.updateMany({ where: { id: source.id }, data: { error } });
    return {
      result: null,
      events: error === source.error ? [] : [sourceEvent(GIT_SOURCE_SYNC_FAILED, source)],
    };
  });
}

function nextTime({ intervalMinutes }: GitSource): Date | undefined {
  return intervalMinutes === null ? undefined : new Date(Date.now() + intervalMinutes * 60_000);
}
