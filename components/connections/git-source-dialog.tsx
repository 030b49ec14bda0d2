"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { DialogButton, FormDialog, Options, SelectField, TextField } from "@/components/ui";
import {
  addGitSourceAction,
  updateGitSourceAction,
} from "@/lib/features/library/git-sources/actions";
import type { GitSourceView } from "@/lib/features/library/git-sources/git-source";

const SCHEDULES = new Map([
  [15, "Every 15 minutes"],
  [60, "Every hour"],
  [1440, "Every day"],
  [0, "Only when asked"],
]);

export function scheduleLabel(minutes: number | null): string {
  return SCHEDULES.get(minutes ?? 0) ?? `Every ${minutes} minutes`;
}

/** Adds a source or, given one, changes it. */
export function GitSourceButton({ source }: { source?: GitSourceView }): ReactNode {
  return (
    <DialogButton size={source && "small"} dialog={<GitSourceDialog source={source} />}>
      {!source && <Plus />} {source ? "Change" : "Add a repository"}
    </DialogButton>
  );
}

function GitSourceDialog({ source }: { source?: GitSourceView }): ReactNode {
  const minutes = source ? (source.interval_minutes ?? 0) : 60;
  const offered = [...new Set([...SCHEDULES.keys(), minutes])];

  function save(value: (name: string) => string): ReturnType<typeof addGitSourceAction> {
    const settings = {
      branch: value("branch"),
      access_token: value("access_token") || undefined,
      interval_minutes: Number(value("minutes")) || null,
    };
    if (source) return updateGitSourceAction({ source_id: source.id, ...settings });
    return addGitSourceAction({ url: value("url").trim(), folder: value("folder"), ...settings });
  }

  return (
    <FormDialog
      title={source ? "Change this source" : "Add a repository"}
      description="Its skills reach everyone. Whoever can push to the branch can change what they say, unless the firm requires review of skills shared with everyone."
      action={save}
      toInput={(value) => value}
      submitLabel={source ? "Save and sync" : "Add and sync"}
    >
      {!source && (
        <TextField
          label="Repository URL"
          name="url"
          placeholder="https://git.example.com/legal/skills.git"
        />
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Branch"
          optional
          name="branch"
          placeholder="Its default"
          defaultValue={source?.branch}
        />
        {!source && <TextField label="Folder" optional name="folder" placeholder="All of it" />}
      </div>
      <TextField
        label="Access token"
        optional
        hint={
          source?.has_token
            ? "Leave it empty to keep the one that is stored."
            : "For a private repository. Read access is enough."
        }
        name="access_token"
        type="password"
        autoComplete="new-password"
      />
      <SelectField label="Sync" name="minutes" defaultValue={minutes}>
        <Options of={offered.map((value) => [value, scheduleLabel(value)])} />
      </SelectField>
    </FormDialog>
  );
}
