import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";

const PAUSE_MS = 1000;

/** Keeps a page up with work in the background. Each refresh waits for the one before. */
export function useRefresh(active: boolean): void {
  const router = useRouter();
  const [refreshing, startRefreshing] = useTransition();
  useEffect(() => {
    if (!active || refreshing) return;
    const timer = setInterval(() => {
      // Offline, a refresh would replace the page with the browser's own error.
      if (navigator.onLine && !document.hidden) startRefreshing(router.refresh);
    }, PAUSE_MS);
    return () => clearInterval(timer);
  }, [active, refreshing, router]);
}
