import { useRouter } from "next/navigation";
import { useEffect, useRef, useState, useTransition } from "react";
import { toast } from "sonner";
import type { DraftIdentity } from "@/components/autosave/autosaver";
import { callAction, fieldError } from "@/components/ui/call-action";
import type { Choice } from "@/lib/core/merge";
import type { Problem } from "@/lib/core/problem";
import { aliasProblem } from "@/lib/core/prompt/slash";
import { publishDraftAction } from "@/lib/features/library/drafts/actions";
import { suggestDraftAction } from "@/lib/features/library/suggestions/actions";
import type { EditorSession, Place } from "./editor-session";
import { type PendingMerge, prepareMerge } from "./prepare-merge";
import { announceSaved } from "./saved-elsewhere";
import { useSavedToast } from "./use-saved-toast";

export interface Saving {
  save: () => void;
  saving: boolean;
  /** A failure that belongs to no field. */
  failure: Problem | null;
  /** Someone else saved first, and some of their changes overlap these. */
  merge: PendingMerge | null;
  /** Null leaves the draft as it was. */
  settleMerge: (choices: Choice[] | null) => void;
}

export function useSave(session: EditorSession): Saving {
  const router = useRouter();
  const toastSaved = useSavedToast(session);
  const [saving, startSaving] = useTransition();
  const [failure, setFailure] = useState<Problem | null>(null);
  const [merge, setMerge] = useState<PendingMerge | null>(null);

  // They were about a text that this window has since moved on from.
  const [shownFor, setShownFor] = useState(session);
  if (shownFor !== session) {
    setShownFor(session);
    setFailure(null);
    setMerge(null);
  }

  // The editor cannot take the focus while it is saving, so the user is taken there afterwards.
  const mistake = useRef<Place | null>(null);
  useEffect(() => {
    if (saving || !mistake.current) return;
    session.goTo(mistake.current);
    mistake.current = null;
  }, [session, saving]);

  async function save(): Promise<void> {
    mistake.current = firstMistake(session);
    if (mistake.current) return;
    const { autosaver } = session;
    autosaver.touch();
    // The autosave banner already explains a failure here.
    if (await autosaver.flush()) return;

    const draft = autosaver.draft.get();
    if (session.start.skill?.suggesting) return suggest(draft, session.start.skill.id);
    const result = await callAction(publishDraftAction, draft);
    if (!result.ok) return recover(result.problem);

    await autosaver.end();
    announceSaved({ draftId: draft.draft_id, skillId: result.data.id });
    toastSaved(result.data);
    startSaving(() => router.replace(`/skills/${result.data.id}`));
  }

  async function suggest(draft: DraftIdentity, skillId: string): Promise<void> {
    const result = await callAction(suggestDraftAction, draft);
    if (!result.ok) return setFailure(result.problem);
    await session.autosaver.end();
    announceSaved({ draftId: draft.draft_id, skillId });
    startSaving(() => router.replace(`/suggestions/${result.data.id}`));
  }

  async function recover(problem: Problem): Promise<void> {
    const [slug, alias] = [fieldError(problem, "slug"), fieldError(problem, "slash_alias")];
    if (slug ?? alias) {
      session.collisions.set({ ...session.collisions.get(), ...(slug ? { slug } : { alias }) });
      mistake.current = { part: slug ? "name" : "alias" };
      return;
    }
    if (problem.code !== "stale_revision") return setFailure(problem);

    try {
      const pending = await prepareMerge(session);
      if (pending.conflicts.length > 0) return setMerge(pending);
      applyMerge(pending, []);
    } catch (error) {
      return setFailure({ ...problem, detail: (error as Error).message });
    }
    await save();
  }

  return {
    saving,
    failure,
    merge,
    save() {
      if (saving) return;
      setFailure(null);
      session.saveAttempted.set(true);
      startSaving(save);
    },
    settleMerge(choices) {
      setMerge(null);
      if (!merge || !choices) return;
      applyMerge(merge, choices);
      startSaving(save);
    },
  };
}

function applyMerge(merge: PendingMerge, choices: Choice[]): void {
  merge.apply(choices);
  toast("Your changes were merged with those saved while you were editing.");
}

/** The first thing that blocks saving, as far as the browser can tell. */
function firstMistake(session: EditorSession): Place | null {
  const error = session.check().diagnostics.find(({ severity }) => severity === "error");
  if (error) return { part: error.field, range: error.range };
  const alias = session.alias.get() ?? "";
  return alias !== "/" && aliasProblem(alias) ? { part: "alias" } : null;
}
