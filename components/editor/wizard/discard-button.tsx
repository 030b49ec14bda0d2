import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button, type ButtonLook } from "@/components/ui";
import { useStoreWhenIdle } from "@/components/ui/store";
import { offerUndo, useChange } from "@/components/ui/use-change";
import { discardDraftAction } from "@/lib/features/library/drafts/actions";
import { useSession } from "../state/editor-session";

export function DiscardButton(look: ButtonLook): ReactNode {
  const router = useRouter();
  const change = useChange();
  const { autosaver, start } = useSession();
  const untouched = useStoreWhenIdle(autosaver.status) === "untouched";

  async function discard(): Promise<void> {
    // Saved first, so that Undo brings back all of it.
    await autosaver.flush();
    const { draft_id } = autosaver.draft.get();
    if (!(await change(discardDraftAction, { draft_id })).ok) return;
    await autosaver.end();
    router.replace(start.skill ? `/skills/${start.skill.id}` : "/skills");
    offerUndo("Draft discarded.", () => change(discardDraftAction, { draft_id, discarded: false }));
  }

  return untouched ? null : (
    <Button {...look} onClick={discard}>
      Discard draft
    </Button>
  );
}
