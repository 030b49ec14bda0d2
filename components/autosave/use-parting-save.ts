import { useEffect } from "react";
import type { Autosaver } from "./autosaver";
import type { OfflineCopy } from "./offline-copy";
import { recoverCopies } from "./recover-copies";

/** The last save of an editor that was left, which Back or Forward can outrun. */
let partingSave: Promise<unknown> = Promise.resolve();

/** Resolves once the server has whatever editors that were closed here had still to send. */
export async function earlierSaves(): Promise<void> {
  await partingSave;
  await recoverCopies();
}

/** Closing or leaving the page saves the draft, by a beacon to this route, or else asks first. */
export function usePartingSave<Content>(
  { autosaver, offlineCopy }: { autosaver: Autosaver<Content>; offlineCopy: OfflineCopy },
  route: string,
): void {
  useEffect(() => {
    const sendLastWords = (): boolean => {
      const request = navigator.onLine && !autosaver.stranded.get() && autosaver.lastRequest();
      return request ? navigator.sendBeacon(route, JSON.stringify(request)) : false;
    };
    const guard = (event: BeforeUnloadEvent): void => {
      // Leaving a field commits what is half-typed in it, such as a tag.
      if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      if (!autosaver.isBehind() || sendLastWords() || offlineCopy.isCurrent()) return;
      event.preventDefault();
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
  }, [autosaver, offlineCopy, route]);
}
