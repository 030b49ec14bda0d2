import { useEffect, useState } from "react";
import { toast } from "sonner";
import { openDraftInEditorAction } from "@/app/(editor)/skills/actions";
import { callAction } from "@/components/ui/call-action";
import type { EditorStart } from "@/lib/features/drafts/open-editor";
import type { Autosaver } from "./autosaver";
import { useSavedElsewhere } from "./saved-elsewhere";

/** The last save of an editor that was left, which Back or Forward can outrun. */
let partingSave: Promise<unknown> = Promise.resolve();

/**
 * Ties a draft to the browser tab, so that reloading, closing or leaving it loses nothing.
 * Returns false until the text is known to be the draft's latest.
 */
export function useDraftLifecycle(
  autosaver: Autosaver,
  restart: (start: EditorStart) => void,
): boolean {
  const [caughtUp, setCaughtUp] = useState(() => draftInAddress() === null);
  useSavedElsewhere(autosaver);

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
    // The page may be older than the draft: after Back, another tab's edits, or a racing reload.
    async function catchUp(): Promise<void> {
      const draft_id = draftInAddress();
      if (autosaver.isBehind()) await autosaver.flush();
      if (!draft_id || autosaver.isBehind()) return;
      await partingSave;
      const result = await callAction(openDraftInEditorAction, { draft_id });
      const latest = result.ok ? result.data : null;
      const isNewer = latest?.draft && latest.draft.version > autosaver.draft.get().version;
      if (isNewer && !autosaver.isBehind()) restart(latest);
    }
    const listening = new AbortController();
    addEventListener("focus", catchUp, listening);
    addEventListener("online", catchUp, listening);
    void catchUp().then(() => setCaughtUp(true));
    return () => listening.abort();
  }, [autosaver, restart]);

  useEffect(() => {
    const guard = (event: BeforeUnloadEvent): void => {
      // Leaving a field commits what is half-typed in it, such as a tag.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      if (autosaver.isBehind() && !sendLastWords(autosaver)) event.preventDefault();
    };
    addEventListener("beforeunload", guard);
    return () => {
      // After a move to another page of the app, the autosaver goes on until it has caught up.
      const release = (): void => {
        if (!autosaver.isBehind()) removeEventListener("beforeunload", guard);
      };
      autosaver.status.subscribe(release);
      release();
      partingSave = autosaver.flush();
    };
  }, [autosaver]);

  return caughtUp;
}

/** Whether the unsaved work is on its way in a request that outlives the page. */
function sendLastWords(autosaver: Autosaver): boolean {
  const reachable = navigator.onLine && autosaver.status.get() === "saving";
  const request = reachable && autosaver.lastRequest();
  return request ? navigator.sendBeacon("/api/browser/drafts", JSON.stringify(request)) : false;
}

function draftInAddress(): string | null {
  return new URLSearchParams(location.search).get("draft");
}
