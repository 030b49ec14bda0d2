import clsx from "clsx";
import type { ReactNode } from "react";
import { AnswerBody } from "@/components/answers/answer-body";
import { ExactText, Notice, Warnings } from "@/components/ui";
import { byteRange, tokenCounts } from "@/components/ui/format";
import type { Trial } from "./use-trial";

/** What was sent, beside what came back. */
export function TrialResult({ trial, children }: { trial: Trial; children: ReactNode }): ReactNode {
  const { running, answer, prompt, reads, ending, error } = trial;
  return (
    <div
      className={clsx(
        "grid items-start gap-5 border-t pt-5",
        !ending?.answer?.issues && "md:grid-cols-2",
      )}
    >
      <section aria-label="Answer" aria-busy={running} className="grid min-w-0 grid-cols-1 gap-3">
        <AnswerBody small answer={ending?.answer ?? { content: answer }} writing={running} />
        {running && <p className="text-muted">{answer ? "Writing…" : "Waiting for the model…"}</p>}
        {error && <Notice tone="danger">{error}</Notice>}
        {ending && <Warnings of={ending.notices} />}
        <div className="text-xs wrap-anywhere text-muted">
          {reads.map(({ path, offset, endOffset }, index) => (
            <p key={index}>
              Read {path}, {byteRange(offset, endOffset)}
            </p>
          ))}
          {ending?.model && (
            <p>
              {ending.model} · tier {ending.tier} · {tokenCounts(ending)}
            </p>
          )}
        </div>
        {children}
      </section>
      {prompt && (
        <div className="grid min-w-0 gap-3">
          <ExactText label="System prompt" text={prompt.system} />
          <ExactText label="Message" text={prompt.message} />
        </div>
      )}
    </div>
  );
}
