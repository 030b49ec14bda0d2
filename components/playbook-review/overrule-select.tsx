import { type ReactNode, useId } from "react";
import { Options } from "@/components/ui";
import { ActingSelect } from "@/components/ui/acting-select";
import { useChange } from "@/components/ui/use-change";
import { labelOf } from "@/lib/core/verdicts/verdict";
import { overruleVerdictAction } from "@/lib/features/workflows/playbooks/reviewing/actions";
import type { VerdictView } from "@/lib/features/workflows/playbooks/reviewing/get-review";

export function OverruleSelect(props: { reviewId: string; verdict: VerdictView }): ReactNode {
  const { rule, rule_id, overruled, by_model } = props.verdict;
  const change = useChange();
  const id = useId();
  const rulings = [
    { verdict: "meets", fallback: null } as const,
    ...rule.fallbacks.map((_, index) => ({ verdict: "fallback", fallback: index + 1 }) as const),
    { verdict: "breaches", fallback: null } as const,
    { verdict: "missing", fallback: null } as const,
  ];

  function overrule(label: string): void {
    const ruling = rulings.find((one) => labelOf(one) === label) ?? { verdict: null };
    void change(overruleVerdictAction, { playbook_review_id: props.reviewId, rule_id, ...ruling });
  }
  return (
    <>
      <label htmlFor={id} className="mr-1 text-[13px] font-medium">
        Verdict
      </label>
      <ActingSelect
        id={id}
        className="h-8 control w-auto py-0 text-[13px]"
        value={overruled ? labelOf(props.verdict) : ""}
        onChoose={overrule}
      >
        <option value="">The model’s: {labelOf(by_model)}</option>
        <Options of={rulings.map((one) => [labelOf(one), labelOf(one)])} />
      </ActingSelect>
    </>
  );
}
