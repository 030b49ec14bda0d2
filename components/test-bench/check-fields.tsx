import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton, Options } from "@/components/ui";
import { SEVERITIES, type Severity } from "@/lib/core/output-formats/severity";
import { type Check, checkProblem, readCheck, writeCheck } from "@/lib/core/test-cases/checks";

const KINDS: Record<Check["kind"], string> = {
  section: "Has a section titled",
  contains: "Contains the text",
  lacks: "Does not contain the text",
  findings: "Has findings that are",
  structure: "Is in the skill’s output format",
  judgment: "A model judges that",
};

interface CheckFieldsProps {
  assertions: string[];
  showProblems: boolean;
  onChange: (assertions: string[]) => void;
}

export function CheckFields({ assertions, showProblems, onChange }: CheckFieldsProps): ReactNode {
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="font-medium">Checks</legend>
      <p className="text-[13px] text-muted">
        What must be true of the answer. Only “A model judges that” needs a model, and you can
        overrule it.
      </p>
      {assertions.map(readCheck).map((check, index) => (
        <div key={index} role="group" aria-label={`Check ${index + 1}`}>
          <div className="flex gap-1.5">
            <CheckRow
              check={check}
              onChange={(next) => onChange(assertions.with(index, writeCheck(next)))}
            />
            <IconButton
              label="Remove this check"
              className="mt-1"
              onClick={() => onChange(assertions.toSpliced(index, 1))}
            >
              <X />
            </IconButton>
          </div>
          {showProblems && <p className="text-[13px] text-danger">{checkProblem(check)}</p>}
        </div>
      ))}
      <Button
        size="small"
        className="w-fit"
        onClick={() => onChange([...assertions, writeCheck({ kind: "contains", text: "" })])}
      >
        <Plus /> Add a check
      </Button>
    </fieldset>
  );
}

function CheckRow({
  check,
  onChange,
}: {
  check: Check;
  onChange: (check: Check) => void;
}): ReactNode {
  function changeKind(kind: Check["kind"]): void {
    if (kind === "structure") onChange({ kind });
    else if (kind === "findings") onChange({ kind, severity: "Critical", min: 0, max: 0 });
    else onChange({ kind, text: "text" in check ? check.text : "" });
  }
  return (
    <div className="flex min-w-0 flex-1 flex-wrap items-center gap-1.5">
      <select
        aria-label="Kind of check"
        value={check.kind}
        onChange={({ target }) => changeKind(target.value as Check["kind"])}
        className="h-9.5 control w-60 self-start"
      >
        <Options of={Object.entries(KINDS)} />
      </select>
      {"text" in check && (
        <textarea
          rows={1}
          aria-label={KINDS[check.kind]}
          placeholder={check.kind === "judgment" ? "The answer warns about the non-compete" : ""}
          value={check.text}
          onChange={({ target }) => onChange({ ...check, text: target.value })}
          className="field-sizing-content control flex-1 basis-48 resize-none"
        />
      )}
      {check.kind === "findings" && (
        <>
          <select
            aria-label="Severity"
            value={check.severity}
            onChange={({ target }) => onChange({ ...check, severity: target.value as Severity })}
            className="h-9.5 control w-28"
          >
            {SEVERITIES.map((severity) => (
              <option key={severity}>{severity}</option>
            ))}
          </select>
          {(["min", "max"] as const).map((end) => (
            <label key={end} className="flex items-center gap-1.5 pl-1 text-muted">
              {end === "min" ? "at least" : "at most"}
              <input
                inputMode="numeric"
                value={check[end]}
                onFocus={({ target }) => target.select()}
                onChange={({ target }) =>
                  onChange({ ...check, [end]: Number(target.value.replace(/\D/g, "").slice(0, 3)) })
                }
                className="control w-14"
              />
            </label>
          ))}
        </>
      )}
    </div>
  );
}
