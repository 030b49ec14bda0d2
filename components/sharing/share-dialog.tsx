"use client";

import type { ReactNode } from "react";
import { CopyField, Dialog, Notice } from "@/components/ui";
import type { Me } from "@/lib/features/identity/accounts/get-me";
import { AccessList } from "./access-list";
import { AddGrantee } from "./add-grantee";
import { HandOver } from "./hand-over";
import { useSharing } from "./use-sharing";

interface ShareDialogProps {
  skill: { id: string; title: string; can: { manage: boolean } };
  teams: Me["administered_teams"];
}

export function ShareDialog({ skill, teams }: ShareDialogProps): ReactNode {
  const { sharing, error, change } = useSharing(skill.id);
  const { manage } = skill.can;
  return (
    <Dialog
      title={`Share “${skill.title}”`}
      description="A viewer can read it and its earlier revisions, use it and fork it. An editor can also change it."
    >
      <div className="grid gap-5">
        {manage ? (
          <AddGrantee skillId={skill.id} sharing={sharing} change={change} />
        ) : (
          <Notice>Only its owner can change who has access.</Notice>
        )}
        {error && <Notice tone="danger">{error}</Notice>}
        {sharing ? (
          <AccessList skillId={skill.id} sharing={sharing} change={change} />
        ) : (
          <p className="h-24 text-muted">Loading who has access…</p>
        )}
        <CopyField
          label="Link"
          hint="It opens only for those who have access."
          value={`${location.origin}/skills/${skill.id}`}
        />
        {manage && sharing && (
          <HandOver
            skillId={skill.id}
            ownerTeamId={sharing.owner.team_id}
            teams={teams}
            change={change}
          />
        )}
      </div>
    </Dialog>
  );
}
