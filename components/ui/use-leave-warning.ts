import { useEffect } from "react";

/** Asks before the tab is closed or a link is followed, for typing that is not autosaved. */
export function useLeaveWarning(unsaved: boolean): void {
  useEffect(() => {
    if (!unsaved) return;
    const done = new AbortController();
    const { signal } = done;
    const beforeLink = (event: MouseEvent): void => {
      const leaves =
        event.target instanceof Element && event.target.closest("a[href]:not([target])");
      if (leaves && !confirm("Leave without saving your changes?")) event.preventDefault();
    };
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    addEventListener("click", beforeLink, { signal, capture: true });
    return () => done.abort();
  }, [unsaved]);
}
