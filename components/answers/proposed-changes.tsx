import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { decideChangesAction } from "@/app/(desk)/chats/actions";
import { Button } from "@/components/ui/button";
import { DownloadButton } from "@/components/ui/download-button";
import { plural } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { Redline } from "@/components/ui/redline";
import { useChange } from "@/components/ui/use-change";
import type { ChangeView, StructuredParts } from "@/lib/features/answers/structured-parts";
import { SeverityBadge } from "./severity-badge";

interface ProposedChangesProps {
  changes: ChangeView[];
  redline: StructuredParts["redline"];
  /** Without one, as in a trial, nothing can be decided. */
  messageId?: string;
}

const DECISIONS = [
  { decision: "accepted", Icon: Check, before: "Accept", after: "Accepted" },
  { decision: "rejected", Icon: X, before: "Reject", after: "Rejected" },
] as const;

export function ProposedChanges({
  changes,
  redline,
  messageId: message_id,
}: ProposedChangesProps): ReactNode {
  const change = useChange();
  const decide = (indexes: number[], decision: ChangeView["decision"]): unknown =>
    message_id && change(decideChangesAction, { message_id, changes: indexes, decision });
  const undecided = changes.flatMap(({ problem, decision }, index) =>
    problem || decision ? [] : index,
  );
  const accepted = changes.filter(({ decision }) => decision === "accepted").length;
  const unplaced = changes.filter(({ problem }) => problem).length;
  const download = { path: "exports/answer", disabled: accepted === 0 };

  return (
    <section aria-label="Proposed changes" className="card">
      <ol className="divide-y">
        {changes.map(({ find, replace, severity, reason, problem, decision }, index) => (
          <li key={index} className="grid gap-2 px-4 py-3.5">
            <p className="wrap-anywhere">
              <SeverityBadge severity={severity} /> {reason}
            </p>
            <div className="border-l-2 pl-3 font-serif text-[15px]">
              <Redline before={find} after={replace} />
            </div>
            {problem && (
              <Notice tone="warning">{problem} Make this change by hand if you want it.</Notice>
            )}
            {!problem && message_id && (
              <div className="flex gap-1.5">
                {DECISIONS.map((option) => {
                  const chosen = option.decision === decision;
                  return (
                    <Button
                      key={option.decision}
                      size="small"
                      variant={
                        chosen ? (decision === "accepted" ? "primary" : "danger") : undefined
                      }
                      aria-pressed={chosen}
                      onClick={() => decide([index], chosen ? null : option.decision)}
                    >
                      <option.Icon /> {chosen ? option.after : option.before}
                    </Button>
                  );
                })}
              </div>
            )}
          </li>
        ))}
      </ol>
      {message_id && (
        <div className="flex flex-wrap items-center gap-2 border-t px-4 py-3">
          <p className="min-w-0 basis-full text-[13px] wrap-anywhere text-muted">
            <span className="font-medium text-ink">
              {accepted} of {plural(changes.length, "change")} accepted
              {unplaced > 0 && `, ${unplaced} not placed`}.
            </span>{" "}
            {redline?.unavailable ?? (
              <>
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
