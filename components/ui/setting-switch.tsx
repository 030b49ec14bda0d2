"use client";

import { type ReactNode, useOptimistic, useTransition } from "react";
import { Choice } from "./field";
import { useHydrated } from "./use-hydrated";

interface SettingSwitchProps {
  label: string;
  hint: string;
  on: boolean;
  readOnly?: boolean;
  onSwitch: (on: boolean) => Promise<unknown>;
}

/** A setting that is saved as it is switched, and springs back if that fails. */
export function SettingSwitch({
  label,
  hint,
  on,
  readOnly,
  onSwitch,
}: SettingSwitchProps): ReactNode {
  const [shown, show] = useOptimistic(on);
  const [, startSwitching] = useTransition();
  return (
    <Choice
      role="switch"
      label={label}
      hint={hint}
      disabled={!useHydrated() || readOnly}
      checked={shown}
      onChange={({ target: { checked } }) =>
        startSwitching(async () => {
          show(checked);
          await onSwitch(checked);
        })
      }
    />
  );
}
