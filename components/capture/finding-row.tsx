import { type ReactNode, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import type { Finding, FindingKind } from "@/lib/confidentiality";

const KINDS: Record<FindingKind, string> = {
  party: "Party",
  person: "Person",
  email: "Email",
  phone: "Phone",
  address: "Address",
  amount: "Amount",
  date: "Date",
  matter_number: "Matter number",
  passage: "Copied passage",
};

const PLACES_SHOWN = 3;
const CONTEXT = 45;

interface FindingRowProps {
  finding: Finding;
  parts: string[];
  labels: string[];
  /** The text has changed since it was found, so it cannot be acted on for a moment. */
  stale: boolean;
  canBeInput: boolean;
  onInput: () => void;
  onReplace: (words: string) => void;
  onKeep: () => void;
}

export function FindingRow(props: FindingRowProps): ReactNode {
  const { finding, parts, labels, stale } = props;
  const [words, setWords] = useState(finding.standIn);
  const more = finding.occurrences.length - PLACES_SHOWN;
  return (
    <li aria-label={finding.text.slice(0, 80)} className="grid min-w-0 gap-2 card p-3">
      <p className="line-clamp-2 font-medium wrap-anywhere">
        <Badge tone="warning">{KINDS[finding.kind]}</Badge> {finding.text}
      </p>
      <div className="grid gap-1 text-[13px] wrap-anywhere text-muted">
        {finding.occurrences.slice(0, PLACES_SHOWN).map(({ part, from, to }) => {
          const text = parts[part] ?? "";
          return (
            <p key={`${part} ${from}`} className="line-clamp-3">
              <span className="font-medium">{labels[part]}:</span> {from > CONTEXT && "…"}
              {text.slice(Math.max(0, from - CONTEXT), from)}
              <mark className="rounded-sm bg-warning-soft px-0.5 font-medium text-warning">
                {text.slice(from, to)}
              </mark>
              {text.slice(to, to + CONTEXT)}
              {text.length > to + CONTEXT && "…"}
            </p>
          );
        })}
        {more > 0 && <p>And {more} more, which change with these.</p>}
      </div>
      <div className="flex flex-wrap items-center gap-1.5">
        {props.canBeInput && (
          <Button
            size="small"
            title="The skill will ask for it each time"
            disabled={stale}
            onClick={props.onInput}
          >
            Make it an input
          </Button>
        )}
        <span className="flex items-center gap-1.5">
          <Button size="small" disabled={stale} onClick={() => props.onReplace(words)}>
            Replace with
          </Button>
          <input
            aria-label="Replacement"
            value={words}
            onChange={({ target }) => setWords(target.value)}
            className="h-7 control w-40 px-2 py-0 text-[13px]"
          />
        </span>
        <Button size="small" variant="ghost" onClick={props.onKeep}>
          Keep
        </Button>
      </div>
    </li>
  );
}
