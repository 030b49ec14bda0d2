import { useEffect, useState } from "react";
import { toast } from "sonner";
import { earlierSaves, usePartingSave } from "@/components/autosave/use-parting-save";
import { callAction } from "@/components/ui/call-action";
import { openDraftInEditorAction } from "@/lib/features/library/drafts/actions";
import type { EditorStart } from "@/lib/features/library/drafts/open-editor";
import type { EditorSession } from "./editor-session";
import { useSavedElsewhere } from "./saved-elsewhere";

/**
 * Ties a draft to the browser tab, so that reloading, closing or leaving it loses nothing.
 * Returns false until the text is known to be the draft's latest.
 */
export function useDraftLifecycle(
  session: EditorSession,
  restart: (start: EditorStart) => void,
): boolean {
  const { autosaver } = session;
  const [caughtUp, setCaughtUp] = useState(() => draftInAddress() === null);
  useSavedElsewhere(autosaver);
  usePartingSave(session, "/api/browser/drafts");

  useEffect(() => {
    const firstId = autosaver.draft.get().draft_id;
    const stop = autosaver.draft.subscribe(() => {
      if (autosaver.draft.get().draft_id === firstId) return;
      toast("This draft was also changed in another window. Both versions are kept, under Drafts.");
      stop();
    });
    return stop;
  }, [autosaver]);

  useEffect(() => {
    const nameDraftInAddress = (): void => {
      const { draft_id } = autosaver.draft.get();
      if (draftInAddress() !== draft_id) history.replaceState(null, "", `?draft=${draft_id}`);
    };
    const stops = [autosaver.status, autosaver.draft].map((store) =>
      store.subscribe(nameDraftInAddress),
    );
    return () => stops.forEach((stop) => stop());
  }, [autosaver]);

  useEffect(() => {
    const listening = new AbortController();
    // The page may be older than the draft: after Back, another tab's edits, or a racing reload.
    async function catchUp(): Promise<void> {
      if (autosaver.isBehind()) await autosaver.flush();
      await earlierSaves();
      const draft_id = draftInAddress() ?? session.start.draft?.id;
      if (!draft_id || !autosaver.isIdle()) return;
      const edits = autosaver.edits.get();
      const result = await callAction(openDraftInEditorAction, { draft_id });
      const isUndisturbed = edits === autosaver.edits.get() && !listening.signal.aborted;
      if (result.ok && result.data && isUndisturbed && isNewer(result.data, session)) {
        restart(result.data);
      }
    }
    addEventListener("focus", catchUp, listening);
    addEventListener("online", catchUp, listening);
    void catchUp().then(() => setCaughtUp(true));
    return () => listening.abort();
  }, [session, autosaver, restart]);

  return caughtUp;
}

function isNewer(latest: EditorStart, { start, autosaver }: EditorSession): boolean {
  if (latest.ended) return start.ended === null || autosaver.status.get() !== "untouched";
  if (start.skill?.archived && latest.skill && !latest.skill.archived) return true;
  return latest.draft !== null && latest.draft.version > autosaver.draft.get().version;
}

function draftInAddress(): string | null {
  return new URLSearchParams(location.search).get("draft");
}
