import { type ReactNode, useState } from "react";
import { Badge, Button } from "@/components/ui";
import type { ShownFinding } from "@/lib/core/confidentiality/shown-finding";
import type { FindingKind } from "@/lib/core/confidentiality/types";

const KINDS: Record<FindingKind, string> = {
  party: "Party",
  person: "Person",
  email: "Email",
  phone: "Phone",
  address: "Address",
  amount: "Amount",
  percentage: "Percentage",
  date: "Date",
  matter_number: "Matter number",
  passage: "Copied passage",
};

interface FindingRowProps {
  finding: ShownFinding;
  /** The text has changed since it was found, so it cannot be acted on for a moment. */
  stale?: boolean;
  onInput: () => void;
  onReplace: (words: string) => void;
  onKeep: () => void;
}

export function FindingRow(props: FindingRowProps): ReactNode {
  const { finding, stale } = props;
  const [words, setWords] = useState(finding.stand_in ?? "");
  const more = finding.count - finding.places.length;
  return (
    <li aria-label={finding.text.slice(0, 80)} className="grid min-w-0 gap-2 card p-3">
      <p className="line-clamp-2 font-medium wrap-anywhere">
        <Badge tone="warning">{KINDS[finding.kind]}</Badge> <bdi>{finding.text}</bdi>
        {finding.skill && <span className="font-normal text-muted"> in {finding.skill}</span>}
      </p>
      <div className="grid gap-1 text-[13px] wrap-anywhere text-muted">
        {finding.places.map(({ label, before, text, after }, index) => (
          <p key={index} className="line-clamp-3">
            <span className="font-medium">{label}:</span>{" "}
            <bdi>
              {before}
              <mark className="rounded-sm bg-warning-soft px-0.5 font-medium text-warning">
                {text}
              </mark>
              {after}
            </bdi>
          </p>
        ))}
        {more > 0 && <p>And {more} more, which change with these.</p>}
        {finding.fixed_in.map((label) => (
          <p key={label} className="text-warning">
            {label} cannot be changed here, so it stays there if you continue.
          </p>
        ))}
      </div>
      <div className="flex flex-wrap items-center gap-1.5">
        {finding.can_be_input && (
          <Button
            size="small"
            title="The skill will ask for it each time"
            disabled={stale}
            onClick={props.onInput}
          >
            Make it an input
          </Button>
        )}
        {finding.stand_in !== null && (
          <span className="flex items-center gap-1.5">
            <Button size="small" disabled={stale} onClick={() => props.onReplace(words)}>
              Replace with
            </Button>
            <input
              aria-label="Replacement"
              maxLength={200}
              onKeyDown={({ key }) => key === "Enter" && !stale && props.onReplace(words)}
              value={words}
              onChange={({ target }) => setWords(target.value)}
              className="h-7 control w-36 px-2 py-0 text-[13px]"
            />
          </span>
        )}
        <Button size="small" variant="ghost" onClick={props.onKeep}>
          Keep
        </Button>
      </div>
    </li>
  );
}
