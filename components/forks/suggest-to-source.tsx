"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ChangesView } from "@/components/changes/changes-view";
import { DialogButton, FormDialog, Notice, TextField } from "@/components/ui";
import { useLookup } from "@/components/ui/use-lookup";
import {
  previewForkSuggestionAction,
  suggestFromForkAction,
} from "@/lib/features/library/suggestions/actions";

interface Offer {
  fork: { id: string; revision: number };
  /** An earlier suggestion from this fork is still open. */
  replaces: boolean;
}

export function SuggestToSource(offer: Offer): ReactNode {
  return (
    <DialogButton size="small" dialog={<SuggestDialog {...offer} />}>
      Suggest my changes to it
    </DialogButton>
  );
}

function SuggestDialog({ fork, replaces }: Offer): ReactNode {
  const router = useRouter();
  const changes = useLookup(previewForkSuggestionAction, { skill_id: fork.id }).data;
  return (
    <FormDialog
      wide
      title="Suggest your changes to the source"
      description="Its owner will see the redline below. If they accept it, the revision is credited to you."
      action={suggestFromForkAction}
      toInput={(value) => ({
        skill_id: fork.id,
        base_revision: fork.revision,
        note: value("note"),
      })}
      staysOpen
      onDone={({ id }) => router.push(`/suggestions/${id}`)}
      submitLabel="Send suggestion"
    >
      {(errorFor) => (
        <>
          {replaces && <Notice>This takes the place of your open suggestion.</Notice>}
          {changes ? <ChangesView changes={changes} /> : <p className="text-muted">Loading…</p>}
          <TextField
            label="Why this change?"
            optional
            name="note"
            error={errorFor("note") ?? errorFor("source")}
          />
        </>
      )}
    </FormDialog>
  );
}
