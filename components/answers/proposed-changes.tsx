import type { ReactNode } from "react";
import { Button, DownloadButton } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { useChange } from "@/components/ui/use-change";
import type { Citation } from "@/lib/core/citations/citation";
import { citationsWithin } from "@/lib/core/citations/standing";
import type { ChangeView } from "@/lib/core/output-formats/changes";
import type { StructuredParts } from "@/lib/core/output-formats/structured-parts";
import { decideChangesAction } from "@/lib/features/chat/answers/actions";
import { ChangeCard } from "./change-card";

interface ProposedChangesProps {
  changes: ChangeView[];
  citations: Citation[];
  redline: StructuredParts["redline"];
  /** Without one, as in a trial, nothing can be decided. */
  messageId?: string;
}

export function ProposedChanges({
  changes,
  citations,
  redline,
  messageId: message_id,
}: ProposedChangesProps): ReactNode {
  const change = useChange();
  const decide = (indexes: number[], decision: ChangeView["decision"]): unknown =>
    message_id && change(decideChangesAction, { message_id, changes: indexes, decision });
  const undecided = changes.flatMap(({ problem, decision, replaced }, index) =>
    problem || decision || replaced ? [] : index,
  );
  const accepted = changes.filter(({ decision }) => decision === "accepted");
  const fromHere = accepted.filter(({ replaced }) => !replaced).length;
  const inRedline = redline?.accepted ?? fromHere;
  const unplaced = changes.filter(({ problem }) => problem).length;
  const download = { path: "exports/answer", disabled: inRedline === 0 };

  return (
    <section aria-label="Proposed changes" className="card">
      <ol className="divide-y">
        {changes.map((one, index) => (
          <ChangeCard
            key={index}
            change={one}
            index={index}
            citations={citationsWithin(citations, index, "reason")}
            messageId={message_id}
            onDecide={(decision) => decide([index], decision)}
          />
        ))}
      </ol>
      {message_id && (
        <div className="flex flex-wrap items-center gap-2 border-t px-4 py-3">
          <p className="min-w-0 basis-full text-[13px] wrap-anywhere text-muted">
            <span className="font-medium text-ink">
              {accepted.length} of {plural(changes.length, "change")} accepted
              {unplaced > 0 && `, ${unplaced} not placed`}.
            </span>{" "}
            {redline?.unavailable ?? (
              <>
                {inRedline > fromHere &&
                  `With those from other answers in this chat, the redline has ${plural(inRedline, "change")}. `}
                The redline marks up <strong className="text-ink">{redline?.file_name}</strong>, and
                adds only the tracked changes. The internal copy adds your name and reasons.
              </>
            )}
          </p>
          {undecided.length > 0 && (
            <Button onClick={() => decide(undecided, "accepted")}>Accept the rest</Button>
          )}
          {!redline?.unavailable && (
            <>
              <DownloadButton variant="primary" {...download} input={{ message_id }}>
                Download the redline
              </DownloadButton>
              <DownloadButton
                variant="ghost"
                {...download}
                input={{ message_id, comments: "internal" }}
              >
                Internal copy
              </DownloadButton>
            </>
          )}
        </div>
      )}
    </section>
  );
}
