"use client";

import { type ReactNode, useOptimistic, useTransition } from "react";
import { switchSkillAction } from "@/app/(desk)/skills/actions";
import { Choice } from "@/components/ui/field";
import { useChange } from "@/components/ui/use-change";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { SkillDetail } from "@/lib/features/skills/view-skill";

export function SkillSwitch({ skill }: { skill: SkillDetail }): ReactNode {
  const change = useChange();
  const [enabled, show] = useOptimistic(skill.enabled);
  const [, startSwitching] = useTransition();
  return (
    <Choice
      role="switch"
      label={skill.always_apply ? "Apply to all my messages" : "Let the model pick it"}
      hint="This is for you alone."
      disabled={!useHydrated()}
      checked={enabled}
      onChange={({ target: { checked } }) =>
        startSwitching(async () => {
          show(checked);
          await change(switchSkillAction, { ref: skill.id, enabled: checked });
        })
      }
    />
  );
}
