import { ArrowDown, ArrowUp, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton, Options } from "@/components/ui";
import { ActingSelect } from "@/components/ui/acting-select";
import { nameOf, type RuleView } from "./rule-view";

interface RuleActionsProps {
  rules: RuleView[];
  at: number;
  onMove: (side: "before" | "after", otherId: string) => void;
  onAdd: () => void;
  onRemove: () => void;
}

export function RuleActions({ rules, at, onMove, onAdd, onRemove }: RuleActionsProps): ReactNode {
  const rule = rules[at] as RuleView;

  /** A step into another section takes the rule past its heading, and no further. */
  function step(by: -1 | 1): void {
    const other = rules[at + by] as RuleView;
    onMove(by < 0 === (other.group === rule.group) ? "before" : "after", other.id);
  }

  function moveTo(to: number): void {
    onMove(to < at ? "before" : "after", (rules[to] as RuleView).id);
  }

  return (
    <div className="mt-2 flex flex-wrap items-center gap-1">
      <ActingSelect
        aria-label={`Place of ${nameOf(rule)}`}
        value={String(at)}
        className="h-8 control w-auto! py-0! text-[13px]"
        onChoose={(to) => moveTo(Number(to))}
      >
        <Options of={rules.map((_, index) => [index, `${index + 1} of ${rules.length}`])} />
      </ActingSelect>
      <IconButton label={`Move ${nameOf(rule)} up`} disabled={at === 0} onClick={() => step(-1)}>
        <ArrowUp />
      </IconButton>
      <IconButton
        label={`Move ${nameOf(rule)} down`}
        disabled={at === rules.length - 1}
        onClick={() => step(1)}
      >
        <ArrowDown />
      </IconButton>
      <IconButton label={`Remove ${nameOf(rule)}`} onClick={onRemove}>
        <Trash2 />
      </IconButton>
      <Button size="small" variant="ghost" className="ml-auto" onClick={onAdd}>
        <Plus /> Add a rule below
      </Button>
    </div>
  );
}
