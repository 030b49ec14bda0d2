import { useEffect } from "react";
import type { EditorSession } from "./editor-session";

const CHANNEL = "deskbook-drafts";

interface Saved {
  draftId: string;
  skillId: string;
}

export function announceSaved(saved: Saved): void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(saved);
  channel.close();
}

/** When another tab saves this same draft, this one moves on to the skill that it became. */
export function useSavedElsewhere(autosaver: EditorSession["autosaver"]): void {
  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }: MessageEvent<Saved>) => {
      const isSameDraft = data.draftId === autosaver.draft.get().draft_id;
      // Our own announcement arrives here too, after our autosaver has ended.
      if (isSameDraft && autosaver.isIdle()) location.replace(`/skills/${data.skillId}/edit`);
    };
    return () => channel.close();
  }, [autosaver]);
}
