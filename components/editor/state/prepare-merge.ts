import { viewSkillAction } from "@/app/(editor)/skills/actions";
import { callAction } from "@/components/ui/call-action";
import type { DraftFile } from "@/lib/features/drafts/draft";
import { type Conflict, mergeFolder, type Side } from "@/lib/skill-file/merge";
import type { EditorSession } from "./editor-session";

export interface PendingMerge {
  conflicts: Conflict[];
  /** Takes one choice for each conflict, and moves the draft onto the latest revision. */
  apply: (choices: Side[]) => void;
}

/** Merges the draft with whatever was saved since it began. Nothing changes until `apply`. */
export async function prepareMerge(session: EditorSession): Promise<PendingMerge> {
  const { document, files } = session;
  const base = await fetchRevision(session, session.baseRevision.get());
  const latest = await fetchRevision(session, null);
  const merge = await mergeFolder(
    { base, mine: { source: document.text(), files: files.list.get() }, theirs: latest },
    {
      async readText(file) {
        const { content, encoding } = await files.read(file);
        return encoding === "utf-8" ? content : null;
      },
      holdText: (path, content) => files.hold(path, { content, encoding: "utf-8" }),
    },
  );

  return {
    conflicts: merge.conflicts,
    apply(choices) {
      const merged = merge.resolve(choices);
      document.replace(merged.source);
      // Undoing the merge, and then saving, would erase the other person's work without a word.
      document.forgetHistory();
      files.list.set(merged.files);
      session.baseRevision.set(latest.revision);
    },
  };
}

async function fetchRevision(
  session: EditorSession,
  revision: number | null,
): Promise<{ revision: number; source: string; files: DraftFile[] }> {
  const ref = session.start.skill?.id ?? "";
  const result = await callAction(viewSkillAction, { ref, revision: revision ?? undefined });
  if (!result.ok) throw new Error(result.problem.detail);
  return {
    revision: result.data.revision,
    source: session.document.fromStored(result.data.source),
    files: result.data.files.map(({ path, sha256, size }) => ({ path, key: sha256, size })),
  };
}
