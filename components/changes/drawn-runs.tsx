import type { ReactNode } from "react";
import { inputLabel } from "@/components/ui/format";
import { Marked, Visible } from "@/components/ui/redline";
import type { DrawnRun } from "@/lib/core/drawn-redline/compare-words";

/** Words in their own look, struck or underlined where they changed. No link can be followed. */
export function DrawnRuns({ runs, unmarked }: { runs: DrawnRun[]; unmarked: boolean }): ReactNode {
  return runs.map((run, index) => {
    const { kind } = run;
    if (kind === "same" || unmarked) return <Styled key={index} run={run} isChange={false} />;
    if (kind === "restyled") {
      return (
        <mark
          key={index}
          className="border-b-2 border-dotted border-warning bg-transparent text-inherit"
        >
          <Styled run={run} isChange />
        </mark>
      );
    }
    // A space between two changed words is plain to see already.
    const isAlone = runs[index - 1]?.kind !== kind && runs[index + 1]?.kind !== kind;
    return (
      <Marked key={index} kind={kind}>
        <Styled run={run} isChange={isAlone} />
      </Marked>
    );
  });
}

function Styled({
  run: { text, look },
  isChange,
}: {
  run: DrawnRun;
  isChange: boolean;
}): ReactNode {
  if (look.input) {
    return (
      <span className="input-chip [text-decoration:inherit] in-[del]:text-danger">
        {isChange ? text : inputLabel(text)}
      </span>
    );
  }
  let words = <Visible text={text} isChange={isChange} />;
  if (look.code) words = <code className="rounded bg-sunken px-1 text-[0.8em]">{words}</code>;
  if (look.footnote) words = <sup>{words}</sup>;
  if (look.struck) words = <s>{words}</s>;
  if (look.italic || look.picture) words = <em>{words}</em>;
  if (look.bold) words = <strong className="font-semibold">{words}</strong>;
  if (look.address === undefined) return words;
  return (
    <span title={look.address} className="underline decoration-dotted underline-offset-3">
      {words}
    </span>
  );
}

export function Notes({ notes }: { notes: string[] }): ReactNode {
  return notes.map((note, index) => (
    <p key={index} data-unquoted className="font-sans text-xs font-normal text-warning">
      <Visible text={note} isChange={false} />
    </p>
  ));
}
