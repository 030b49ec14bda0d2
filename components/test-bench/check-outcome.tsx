"use client";

import { Check, CircleHelp, X } from "lucide-react";
import type { ReactNode } from "react";
import {
  Badge,
  Button,
  DialogButton,
  FormDialog,
  SelectField,
  TextAreaField,
} from "@/components/ui";
import { useChange } from "@/components/ui/use-change";
import { type CheckResult, standingVerdict } from "@/lib/core/test-cases/results";
import { overruleCheckAction } from "@/lib/features/workflows/test-bench/actions";

const VERDICTS = {
  pass: { Icon: Check, label: "Passed", colour: "text-accent" },
  fail: { Icon: X, label: "Failed", colour: "text-danger" },
  not_graded: { Icon: CircleHelp, label: "Not graded", colour: "text-warning" },
};

type Place = { test_run_id: string; result_id: string; check: number };

interface CheckOutcomeProps {
  result: CheckResult;
  /** Where it is, if the reader may overrule it. */
  place: Place | null;
}

export function CheckOutcome({ result, place }: CheckOutcomeProps): ReactNode {
  const change = useChange();
  const { text, method, evidence, reason, overruled } = result;
  const { Icon, label, colour } = VERDICTS[standingVerdict(result)];
  return (
    <li className="flex gap-2 text-[13px]">
      <Icon className={`mt-0.5 ${colour}`} />
      <div className="grid min-w-0 gap-0.5 wrap-anywhere">
        <p className="line-clamp-4">
          <span className={`font-medium ${colour}`}>{label}:</span> {text}{" "}
          {method === "model" && <Badge>Model-graded</Badge>}
        </p>
        {evidence && <q className="font-serif text-muted italic">{evidence}</q>}
        {(method === "model" || result.verdict !== "pass") && (
          <p className="text-muted">{reason}</p>
        )}
        {overruled && (
          <p>
            {overruled.by} overruled the grader’s “{VERDICTS[result.verdict].label.toLowerCase()}”
            {overruled.reason ? `: ${overruled.reason}` : "."}
          </p>
        )}
        {place && method === "model" && (
          <div className="-ml-2.5">
            {overruled ? (
              <Button
                variant="ghost"
                size="small"
                onClick={() => change(overruleCheckAction, { ...place, verdict: null })}
              >
                Withdraw this ruling
              </Button>
            ) : (
              <DialogButton
                variant="ghost"
                size="small"
                dialog={<OverruleDialog {...{ result, place }} />}
              >
                Overrule
              </DialogButton>
            )}
          </div>
        )}
      </div>
    </li>
  );
}

function OverruleDialog({ result, place }: { result: CheckResult; place: Place }): ReactNode {
  return (
    <FormDialog
      title="Overrule the grader"
      description="Your name and reason are shown beside its verdict."
      action={overruleCheckAction}
      toInput={(value) => ({
        ...place,
        verdict: value("verdict") as "pass" | "fail",
        reason: value("reason"),
      })}
      submitLabel="Overrule"
    >
      <SelectField
        label="Your verdict"
        name="verdict"
        defaultValue={result.verdict === "pass" ? "fail" : "pass"}
      >
        <option value="pass">It passes</option>
        <option value="fail">It fails</option>
      </SelectField>
      <TextAreaField label="Your reason" optional name="reason" />
    </FormDialog>
  );
}
