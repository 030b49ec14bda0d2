import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui";
import { plural } from "@/components/ui/format";
import type { Thread } from "./commenting";

/** Puts resolved threads away, all but the one in hand, and gives the button that shows them. */
export function useResolved(
  threads: Thread[],
  inHand: string | undefined,
): { shown: Thread[]; toggle: ReactNode } {
  const [withResolved, setWithResolved] = useState(false);
  const open = threads.filter(({ id, resolved_by }) => !resolved_by || id === inHand);
  const resolved = threads.length - open.length;
  return {
    shown: withResolved ? threads : open,
    toggle: resolved > 0 && (
      <Button size="small" variant="ghost" onClick={() => setWithResolved(!withResolved)}>
        {withResolved ? "Hide" : "Show"} {plural(resolved, "resolved comment")}
      </Button>
    ),
  };
}
