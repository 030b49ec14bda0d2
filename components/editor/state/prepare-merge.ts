import { callAction } from "@/components/ui/call-action";
import {
  type Choice,
  combine,
  type Conflict,
  contested,
  type Merge,
  mergeFolder,
  settled,
} from "@/lib/core/merge";
import { viewSkillAction } from "@/lib/features/library/browsing/actions";
import type { DraftFile } from "@/lib/features/library/drafts/draft";
import type { EditorSession } from "./editor-session";

export interface PendingMerge {
  conflicts: Conflict[];
  /** Takes one choice for each conflict, and moves the draft onto the latest revision. */
  apply: (choices: Choice[]) => void;
}

/** Merges the draft with whatever was saved since it began. Nothing changes until `apply`. */
export async function prepareMerge(session: EditorSession): Promise<PendingMerge> {
  const { document, files } = session;
  const { skill_id = "", revision, slash_alias = "" } = session.base.get() ?? {};
  const base = await fetchRevision(session, skill_id, revision);
  const latest = await fetchRevision(session, skill_id);
  const folder = await mergeFolder(
    { base, mine: { source: document.text(), files: files.list.get() }, theirs: latest },
    {
      async readText(file) {
        const { content, encoding } = await files.read(file);
        return encoding === "utf-8" ? content : null;
      },
      holdText: (path, content) => files.hold(path, { content, encoding: "utf-8" }),
    },
  );

  const alias = mergeAlias(slash_alias, session.alias.get(), latest.slash_alias);
  const merge = combine([folder, alias], ([merged, alias]) => ({ ...merged, alias }));

  return {
    conflicts: merge.conflicts,
    apply(choices) {
      const merged = merge.resolve(choices);
      document.replace(merged.source);
      // Undoing the merge, and then saving, would erase the other person's work without a word.
      document.forgetHistory();
      files.list.set(merged.files);
      session.alias.set(merged.alias);
      session.base.set({ skill_id, revision: latest.revision, slash_alias: latest.slash_alias });
    },
  };
}

/** Null leaves the alias as the skill has it. */
function mergeAlias(base: string, typed: string | null, theirs: string): Merge<string | null> {
  const mine = typed === "/" ? "" : typed;
  if (mine === null || mine === base) return settled(null);
  if (theirs === base || theirs === mine) return settled(mine);
  return contested({ label: "Slash alias", base, mine, theirs }, { mine, theirs: null });
}

async function fetchRevision(
  session: EditorSession,
  ref: string,
  revision?: number,
): Promise<{ revision: number; slash_alias: string; source: string; files: DraftFile[] }> {
  const result = await callAction(viewSkillAction, { ref, revision });
  if (!result.ok) throw new Error(result.problem.detail);
  return {
    revision: result.data.revision,
    slash_alias: result.data.slash_alias ?? "",
    source: session.document.fromStored(result.data.source),
    files: result.data.files.map(({ path, sha256, size }) => ({ path, key: sha256, size })),
  };
}
