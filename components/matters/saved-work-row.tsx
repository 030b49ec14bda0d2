"use client";

import { type ReactNode, useState } from "react";
import { Button, ConfirmButton, DownloadButton, ExactText, Time } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { useChange } from "@/components/ui/use-change";
import { useLookup } from "@/components/ui/use-lookup";
import { readSavedWorkAction, resetSavedWorkAction } from "@/lib/features/chat/workspaces/actions";
import type { SavedWorkspace } from "@/lib/features/chat/workspaces/saved-work";

export function SavedWorkRow({ workspace }: { workspace: SavedWorkspace }): ReactNode {
  const { skill_title, matter_name, files, ...key } = workspace;
  const change = useChange();
  const [open, setOpen] = useState(false);
  const saved = useLookup(readSavedWorkAction, open ? key : null).data?.items ?? [];
  return (
    <li className="grid grid-cols-1 gap-3 px-4 py-3">
      <div className="flex flex-wrap items-center gap-1.5">
        <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
          <p className="font-medium">{skill_title}</p>
          <p className="text-[13px] text-muted">
            {matter_name ?? "In no matter"} · {plural(files, "file")}
            {key.workspace_version > 1 && ` · format ${key.workspace_version}`}
          </p>
        </div>
        <Button size="small" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Hide" : "Read"}
        </Button>
        <DownloadButton size="small" path="exports/saved-work" input={key}>
          Export
        </DownloadButton>
        <ConfirmButton
          size="small"
          variant="ghost"
          question="Reset this saved work?"
          consequence="Its files go for good, and the skill starts afresh here. Chats that used them stay."
          confirmLabel="Reset for good"
          onConfirm={() => change(resetSavedWorkAction, key)}
        >
          Reset
        </ConfirmButton>
      </div>
      {open &&
        saved.map(({ name, content, updated_at, minimum_inference_tier: tier }) => (
          <div key={name}>
            <ExactText label={name} text={content} />
            <p className="mt-1 text-xs text-muted">
              Saved <Time iso={updated_at} to="minute" />
              {tier && `. Only for tier ${tier} or stricter.`}
            </p>
          </div>
        ))}
    </li>
  );
}
