import type { ReactNode } from "react";
import { BoundChips, BoundSwitch, BoundText } from "./bound-fields";
import { MetadataFields } from "./metadata-fields";
import { TierField } from "./tier-field";

export function ConfidentialityStep(): ReactNode {
  return (
    <div className="grid gap-6">
      <TierField />

      <div className="grid gap-1">
        <BoundSwitch
          field="userInvocable"
          label="People can attach it to a message"
          hint="It appears in chat when they type a slash."
        />
        <BoundSwitch
          field="disableModelInvocation"
          inverted
          label="A model may pick it by itself"
          hint="When a request fits its description."
        />
        <BoundSwitch
          field="alwaysApply"
          label="Apply it to every message"
          hint="Suits a house style, not a task. Each person can switch it off."
        />
        <BoundSwitch
          field="useOrganizationProfile"
          label="Use the Organization Profile with it"
          hint="The model first reads who the firm is, and its usual positions."
        />
      </div>

      <details>
        <summary className="py-1 font-medium text-muted hover:text-ink">
          Less common settings
        </summary>
        <div className="mt-4 grid gap-6">
          <BoundText
            field="whenToUse"
            multiline
            label="More on when to use it"
            hint="For a model that is choosing among skills."
          />
          <BoundText
            field="argumentHint"
            label="What to type after its name"
            placeholder="[counterparty] [our side]"
          />
          <BoundChips field="allowedTools" label="Tools that it may use" />
          <BoundChips field="toolUsage" label="Research services that it relies on" />
          <BoundText field="license" label="Licence" />
          <BoundText field="compatibility" label="What it needs in order to run" />
          <MetadataFields />
          <div className="grid gap-1">
            <BoundSwitch
              field="isOrganizationProfile"
              label="Mark it as an organisation’s profile"
              hint="Only a label: in Deskbook an admin writes the Organization Profile."
            />
            <BoundSwitch
              field="selfImprovement"
              label="Mark it as self-improving"
              hint="Only a label: in Deskbook a skill never rewrites itself."
            />
          </div>
        </div>
      </details>
    </div>
  );
}
