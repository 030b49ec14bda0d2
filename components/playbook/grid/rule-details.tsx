import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Choice, Field, IconButton } from "@/components/ui";
import { RULE_LABELS } from "@/lib/core/playbook";
import { setBullets, setDetail } from "@/lib/core/playbook/edit-rules";
import { textsOf } from "@/lib/core/playbook/write-rules";
import type { Edit, RuleView } from "./rule-view";
import { TextCell } from "./text-cell";

const HINTS = {
  wording: "The clause as you would draft it.",
  guidance: "Never shown to the other side.",
  external_note: "The only explanation that may go into a redline.",
  approver: "Who must approve an exception.",
};

/** Everything about a rule but its topic and positions. */
export function RuleDetails({ rule, edit }: { rule: RuleView; edit: Edit }): ReactNode {
  const { id } = rule;
  return (
    <>
      {(Object.keys(HINTS) as (keyof typeof HINTS)[]).map((field) => (
        <Field key={field} label={RULE_LABELS[field]} hint={HINTS[field]}>
          {(control) => (
            <TextCell
              {...control}
              value={rule[field]}
              onValue={(text) =>
                edit((source) => setBullets(source, id, field, textsOf(text)), "typing")
              }
            />
          )}
        </Field>
      ))}
      {rule.details.map(({ label, text }, at) => (
        <Field key={at} label={label}>
          {(control) => (
            <div className="flex gap-1.5">
              <TextCell
                {...control}
                value={text}
                onValue={(typed) => edit((source) => setDetail(source, id, at, typed), "typing")}
              />
              <IconButton
                label={`Remove ${label}`}
                onClick={() => edit((source) => setDetail(source, id, at))}
              >
                <X />
              </IconButton>
            </div>
          )}
        </Field>
      ))}
      <Choice
        label="The contract must have such a clause"
        checked={rule.required}
        onChange={({ target: { checked } }) =>
          edit((source) => setBullets(source, id, "required", checked ? textsOf(true) : []))
        }
      />
    </>
  );
}
