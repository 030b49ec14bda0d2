"use client";

import type { ReactNode } from "react";
import { SettingSwitch } from "@/components/ui/setting-switch";
import { useChange } from "@/components/ui/use-change";
import type { TeamDetail } from "@/lib/features/identity/teams/get-team";
import {
  updateSettingsAction,
  updateTeamAction,
} from "@/lib/features/workflows/administration/actions";

const EFFECT =
  "A new skill or an edit then reaches people only once it is approved. What they use today stays as it is.";

export function TeamReviewPolicy({ team }: { team: TeamDetail }): ReactNode {
  const change = useChange();
  return (
    <div className="mt-6 card px-4 py-3">
      <SettingSwitch
        label="Require review of this team’s skills, and of those shared with it"
        hint={EFFECT}
        on={team.requires_review}
        readOnly={!team.can.manage}
        onSwitch={(requires_review) =>
          change(updateTeamAction, { team_id: team.id, requires_review })
        }
      />
      {team.requires_review && (
        <SettingSwitch
          label="Require a passing test run too"
          hint="A revision can be approved only if every check passed in its latest run, and that run is not stale."
          on={team.requires_tests}
          readOnly={!team.can.manage}
          onSwitch={(requires_tests) =>
            change(updateTeamAction, { team_id: team.id, requires_tests })
          }
        />
      )}
    </div>
  );
}

export function FirmReviewPolicy({ on }: { on: boolean }): ReactNode {
  const change = useChange();
  return (
    <div className="mt-6 card px-4 py-3">
      <SettingSwitch
        label="Require review of skills shared with everyone"
        hint={`${EFFECT} Updates from git sources wait for an admin’s approval.`}
        on={on}
        onSwitch={(review_for_everyone) => change(updateSettingsAction, { review_for_everyone })}
      />
    </div>
  );
}
