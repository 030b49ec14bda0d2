import { ShieldAlert, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { showFinding } from "@/lib/core/confidentiality/show-finding";
import type { Finding, SkillText } from "@/lib/core/confidentiality/types";
import { FindingRow } from "./finding-row";
import { type Findings, type LoadedSources, useFindings } from "./use-findings";

interface FindingsPanelProps<Value> {
  subject: "skill" | "case";
  value: Value;
  texts: SkillText[];
  sources: LoadedSources;
  replaced: (finding: Finding, words: string) => Value;
  asInput?: (finding: Finding) => Value;
  onChange: (value: Value) => void;
  /** Given how many findings are still open, or null while that is not known, and which. */
  children?: (open: number | null, findings: Finding[]) => ReactNode;
}

/** The client's details in something that is about to be shared, each with ways to take it out. */
export function FindingsPanel<Value>(props: FindingsPanelProps<Value>): ReactNode {
  const { value, texts, asInput, onChange } = props;
  const findings = useFindings(
    texts.map(({ text }) => text),
    props.sources,
  );
  const [kept, setKept] = useState<string[]>([]);
  const [last, setLast] = useState<{ before: Value; after: Value }>();
  const open = findings.found.filter((finding) => !kept.includes(keyOf(finding)));
  const { state } = findings;
  const checked = findings.parts.map((text, part) => ({ label: "", ...texts[part], text }));

  function change(after: Value): void {
    setLast({ before: value, after });
    onChange(after);
  }

  const isClear = state === "checked" && open.length === 0;
  const Icon = isClear ? ShieldCheck : ShieldAlert;
  return (
    <>
      <section
        aria-label="Confidentiality check"
        className="grid min-w-0 gap-2.5 rounded-xl bg-sunken p-3.5"
      >
        <div className="flex items-start gap-2.5">
          <Icon className={isClear ? "mt-0.5 text-accent" : "mt-0.5 text-warning"} />
          <div className="min-w-0 flex-1">
            <p role="status" className="font-medium">
              {summary(state, open.length, findings.found.length - open.length)}
            </p>
            <p className="text-[13px] text-muted">
              This check can miss things, such as a code name or a fact that gives the client away.
              Read the {props.subject} yourself before you share it.
            </p>
          </div>
          {last && JSON.stringify(last.after) === JSON.stringify(value) && (
            <Button size="small" variant="ghost" onClick={() => onChange(last.before)}>
              Undo
            </Button>
          )}
        </div>
        <ul className="grid gap-2 empty:hidden">
          {open.map((finding) => (
            <FindingRow
              key={keyOf(finding)}
              finding={showFinding(finding, checked)}
              stale={state !== "checked"}
              onInput={() => asInput && change(asInput(finding))}
              onReplace={(words) => change(props.replaced(finding, words))}
              onKeep={() => setKept([...kept, keyOf(finding)])}
            />
          ))}
        </ul>
      </section>
      {props.children?.(state === "checking" ? null : open.length, open)}
    </>
  );
}

function keyOf({ kind, text }: Finding): string {
  return `${kind} ${text}`;
}

function summary(state: Findings["state"], open: number, kept: number): string {
  if (state === "failed") return "The confidentiality check could not be run";
  if (open > 0) return `${plural(open, "detail")} may be the client’s`;
  if (state === "checking") return "Looking for the client’s details…";
  return kept > 0 ? `You chose to keep ${plural(kept, "detail")}` : "No client details were found";
}
