import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, Dialog, Notice } from "@/components/ui";
import type { FindingsQuestion } from "@/components/ui/findings-question";
import { plural } from "@/components/ui/format";
import type { ShownFinding } from "@/lib/core/confidentiality/shown-finding";
import { FindingRow } from "./finding-row";

/** Words replace a finding, and null makes it an input. */
type Choice = { keep: true } | { keep: false; with: string | null };

export function FindingsDialog({ problem, again, reply }: FindingsQuestion): ReactNode {
  const { findings = [], digest } = problem;
  const [choices, setChoices] = useState(new Map<string, Choice | undefined>());
  const choose = ({ text }: ShownFinding, choice?: Choice): void =>
    setChoices((now) => new Map(now).set(text, choice));
  const open = findings.filter(({ text }) => !choices.get(text));
  const replaceable = open.filter(({ stand_in }) => stand_in !== null);
  const inSeveralSkills = new Set(findings.map(({ skill }) => skill)).size > 1;

  function goOn(): void {
    const replacements = [...choices].flatMap(([text, choice]) =>
      choice && !choice.keep ? { text, with: choice.with } : [],
    );
    reply({ confidentiality_reviewed: digest, confidentiality_replacements: replacements });
  }

  return (
    <Dialog
      unsaved={open.length < findings.length || undefined}
      title="Before anyone else reads it"
      description={`${plural(findings.length, "detail")} from your chats or documents may be a client’s. Keep only what others may know.`}
      onClose={() => reply(null)}
    >
      <div className="grid grid-cols-1 gap-4">
        {again && (
          <Notice tone="warning">The text changed while you were deciding. Look again.</Notice>
        )}
        <ul aria-label="Details to settle" className="grid grid-cols-1 gap-2">
          {findings.map((finding, index) => {
            const choice = choices.get(finding.text);
            return choice ? (
              <Decided
                key={index}
                finding={finding}
                choice={choice}
                onUndo={() => choose(finding)}
              />
            ) : (
              <FindingRow
                key={index}
                finding={inSeveralSkills ? finding : { ...finding, skill: undefined }}
                onInput={() => choose(finding, { keep: false, with: null })}
                onReplace={(words) => choose(finding, { keep: false, with: words })}
                onKeep={() => choose(finding, { keep: true })}
              />
            );
          })}
        </ul>
        <p className="text-[13px] text-muted">
          The check reads names and figures. Only you can tell whether a code name or a fact gives
          the client away.
        </p>
        <div className="flex flex-wrap justify-end gap-2">
          <Button variant="ghost" className="mr-auto" onClick={() => reply(null)}>
            Cancel
          </Button>
          {replaceable.length > 1 && (
            <Button
              onClick={() =>
                replaceable.forEach((one) => choose(one, { keep: false, with: one.stand_in }))
              }
            >
              Replace all
            </Button>
          )}
          <Button variant={open.length === 0 ? "primary" : "secondary"} onClick={goOn}>
            {open.length === 0 ? "Continue" : `Keep ${plural(open.length, "detail")}, and continue`}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

interface DecidedProps {
  finding: ShownFinding;
  choice: Choice;
  onUndo: () => void;
}

function Decided({ finding, choice, onUndo }: DecidedProps): ReactNode {
  return (
    <li
      aria-label={finding.text.slice(0, 80)}
      className="flex items-center gap-2 rounded-xl bg-sunken py-1.5 pr-1.5 pl-3"
    >
      <Check className="shrink-0 text-accent" />
      <p className="min-w-0 flex-1 text-[13px] wrap-anywhere">
        <bdi className="font-medium">{finding.text.slice(0, 80)}</bdi> {outcomeOf(choice)}
      </p>
      <Button size="small" variant="ghost" autoFocus onClick={onUndo}>
        Undo
      </Button>
    </li>
  );
}

function outcomeOf(choice: Choice): string {
  if (choice.keep) return "stays.";
  if (choice.with === null) return "becomes an input.";
  return choice.with ? `becomes “${choice.with}”.` : "is taken out.";
}
