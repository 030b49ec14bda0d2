import type { ReactNode } from "react";
import { TryIt } from "@/components/runtime/try-it";
import { useSession } from "./state/editor-session";

/** The server runs the autosaved draft, which is where the unsaved files are. */
export function TryDraft(): ReactNode {
  const session = useSession();
  const { autosaver, start } = session;

  async function subject(): Promise<{ ref: string; revision: number } | { draft_id: string }> {
    if (start.skill && !start.draft && autosaver.status.get() === "untouched") {
      return { ref: start.skill.id, revision: start.skill.base_revision };
    }
    autosaver.touch();
    const problem = await autosaver.flush();
    if (problem) throw new Error(problem.detail);
    return { draft_id: autosaver.draft.get().draft_id };
  }

  return <TryIt readFields={() => session.check().skill.fields} subject={subject} />;
}
