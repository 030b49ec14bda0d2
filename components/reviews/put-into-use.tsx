"use client";

import type { ComponentProps, ReactNode } from "react";
import { ChangesView } from "@/components/changes/changes-view";
import { Button, Dialog, DialogButton, Notice, useClose } from "@/components/ui";
import { plainWords } from "@/components/ui/call-action";
import { offerUndo, useChange } from "@/components/ui/use-change";
import { useLookup } from "@/components/ui/use-lookup";
import {
  compareRevisionsAction,
  publishRevisionAction,
} from "@/lib/features/library/history/actions";

export interface Move {
  skillId: string;
  /** The revision in use. */
  from: number;
  to: number;
}

/** Gives people another revision, and offers to undo that. Resolves to whether it did. */
export function usePublish({ skillId: skill_id, from, to }: Move): () => Promise<boolean> {
  const change = useChange();
  return async () => {
    const { ok } = await change(publishRevisionAction, { skill_id, revision: to, in_use: from });
    if (ok) {
      offerUndo(`People now use revision ${to}.`, () =>
        change(publishRevisionAction, { skill_id, revision: from, in_use: to }),
      );
    }
    return ok;
  };
}

/** A later revision may hold text that was withdrawn or refused, so it is shown first. */
export function PutIntoUseButton({
  variant,
  ...move
}: Move & Pick<ComponentProps<typeof Button>, "variant">): ReactNode {
  return (
    <DialogButton size="small" variant={variant} dialog={<PutIntoUseDialog {...move} />}>
      Put into use
    </DialogButton>
  );
}

function PutIntoUseDialog(move: Move): ReactNode {
  const close = useClose();
  const { skillId: skill_id, from, to } = move;
  const publish = usePublish(move);
  const { data, problem, current } = useLookup(compareRevisionsAction, { skill_id, from, to });
  return (
    <Dialog
      wide
      title={`Put revision ${to} into use?`}
      description={`People use revision ${from}. This is everything that would change for them.`}
    >
      <div className="grid gap-4">
        {problem && <Notice tone="danger">{plainWords(problem)}</Notice>}
        {!problem && !data && <p className="text-muted">Loading…</p>}
        {data && (
          <ChangesView
            changes={data}
            files={{ url: `/api/browser/skills/${skill_id}/file`, revision: String(to) }}
          />
        )}
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={close}>Cancel</Button>
          <Button
            variant="primary"
            disabled={!data || !current}
            onClick={async () => (await publish()) && close()}
          >
            Put revision {to} into use
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
