"use client";

import type { ReactNode } from "react";
import { SettingSwitch } from "@/components/ui/setting-switch";
import { useChange } from "@/components/ui/use-change";
import type { OrganizationSettings } from "@/lib/features/identity/organization/organization";
import { updateSettingsAction } from "@/lib/features/workflows/administration/actions";

export function ServingRules({ settings }: { settings: OrganizationSettings }): ReactNode {
  const change = useChange();
  return (
    <div className="grid gap-2 card px-4 py-3">
      <SettingSwitch
        label="Allow feeds"
        hint="A feed is a secret, read-only address from which a tool installs skills. Turning this off stops every feed at once."
        on={settings.feeds_enabled}
        onSwitch={(feeds_enabled) => change(updateSettingsAction, { feeds_enabled })}
      />
      <SettingSwitch
        label="Let skills with a confidentiality tier go out by MCP and feeds"
        hint="Deskbook cannot control which model another tool sends them to."
        on={settings.floored_skills_leave}
        onSwitch={(floored_skills_leave) => change(updateSettingsAction, { floored_skills_leave })}
      />
    </div>
  );
}
