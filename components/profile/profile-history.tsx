"use client";

import type { ReactNode } from "react";
import { DocumentRedline } from "@/components/changes/document-redline";
import { Badge, Button, Time } from "@/components/ui";
import { useChange } from "@/components/ui/use-change";
import { updateProfileAction } from "@/lib/features/identity/organization/actions";
import type { ProfileRevisionView } from "@/lib/features/identity/organization/list-profile-revisions";

export function ProfileHistory(props: {
  revisions: ProfileRevisionView[];
  current: number;
}): ReactNode {
  const change = useChange();
  const restore = ({ content_md, revision }: ProfileRevisionView): unknown =>
    change(updateProfileAction, {
      content_md,
      note: `Restored revision ${revision}`,
      base_revision: props.current,
    });
  return (
    <ol aria-label="Revisions" className="grid gap-4">
      {props.revisions.map((entry) => (
        <li key={entry.revision} className="min-w-0 card">
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b px-4 py-2.5">
            <h2 className="font-medium">Revision {entry.revision}</h2>
            <p className="min-w-0 flex-1 basis-48 text-[13px] wrap-anywhere text-muted">
              {entry.actor_name} · <Time iso={entry.timestamp} to="minute" />
              {entry.note && ` · ${entry.note}`}
            </p>
            {entry.revision === props.current ? (
              <Badge tone="accent">In use</Badge>
            ) : (
              <Button size="small" onClick={() => restore(entry)}>
                Restore
              </Button>
            )}
          </div>
          <div className="p-4">
            <DocumentRedline before={entry.previous_md} after={entry.content_md} />
          </div>
        </li>
      ))}
    </ol>
  );
}
