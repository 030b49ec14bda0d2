import type { ReactNode } from "react";
import { TryIt } from "@/components/try-it/try-it";
import type { SkillFields } from "@/lib/core/skill-file";
import type { CaseDraft } from "@/lib/core/test-cases/case-draft";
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

  const readFields = (): SkillFields => session.check().skill.fields;

  async function saveCase(draft: CaseDraft): Promise<string | null> {
    const { saveCaseToDraft } = await import("./save-case-to-draft");
    draft.documents.forEach(({ key }) => session.caseFileIds.add(key));
    return saveCaseToDraft(session.files, readFields().name, draft);
  }

  return <TryIt {...{ readFields, subject, saveCase }} />;
}
