"use client";

import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import {
  ActionForm,
  Choice,
  SelectField,
  TextAreaField,
  TextField,
  TierSelect,
} from "@/components/ui";
import { changesFrom } from "@/components/ui/changes-from";
import type { OrganizationSettings } from "@/lib/features/identity/organization/organization";
import { updateSettingsAction } from "@/lib/features/workflows/administration/actions";

export function FirmRules(props: { settings: OrganizationSettings }): ReactNode {
  // As the form shows them, which a refresh of the page does not change. A save starts it afresh.
  const [settings, setSettings] = useState(props.settings);
  return <RulesForm key={JSON.stringify(settings)} settings={settings} onSaved={setSettings} />;
}

/** An empty field is not a 0, and the server says what it takes instead. */
function typedNumber(typed: string): number {
  return Number(typed.replace(/[\s,]/g, "") || NaN);
}

function RulesForm({
  settings,
  onSaved,
}: {
  settings: OrganizationSettings;
  onSaved: (settings: OrganizationSettings) => void;
}): ReactNode {
  const [floor, setFloor] = useState(settings.minimum_inference_tier);
  return (
    <ActionForm
      action={updateSettingsAction}
      toInput={(value) => ({
        seen_tier: settings.minimum_inference_tier,
        ...changesFrom(settings, {
          ...settings,
          minimum_inference_tier: floor,
          operator_instructions: value("operator_instructions").replaceAll("\r\n", "\n"),
          reference_reads: value("reference_reads") !== "",
          judge_rule:
            value("judge_rule") === "majority" ? ("majority" as const) : ("strict" as const),
          catalogue_budget: typedNumber(value("catalogue_budget")),
        }),
      })}
      onDone={(saved) => {
        onSaved(saved);
        toast("Saved. The rules apply from the next message.");
      }}
      submitLabel="Save rules"
    >
      <TierSelect
        label="Where may the firm’s material be sent?"
        hint="A skill or a chat can be stricter than this, but never looser."
        none="Any connected model"
        seen={settings.minimum_inference_tier}
        tier={floor}
        onChange={setFloor}
      />
      <TextAreaField
        label="Instructions for every answer"
        optional
        hint="They come last in each prompt, and no skill can leave them out. People can read them in their receipts."
        name="operator_instructions"
        defaultValue={settings.operator_instructions}
      />
      <TextField
        label="Room for the list of skills, in characters"
        hint="A model is sent this list so that it can choose a skill. 0 stops it choosing."
        inputMode="numeric"
        name="catalogue_budget"
        defaultValue={settings.catalogue_budget}
      />
      <SelectField
        label="When judge models check a citation"
        name="judge_rule"
        defaultValue={settings.judge_rule}
      >
        <option value="strict">All of them must accept it</option>
        <option value="majority">More than half must accept it</option>
      </SelectField>
      <Choice
        label="Models may read a skill’s reference files on request"
        name="reference_reads"
        defaultChecked={settings.reference_reads}
      />
    </ActionForm>
  );
}
