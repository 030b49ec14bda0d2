import type { ReactNode } from "react";
import { Badge, Button, ButtonLink, Notice } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { isAlreadyHere } from "@/lib/core/already-here";
import type { ImportItem } from "@/lib/features/workflows/exchange/plan-import";
import { ImportList } from "./import-list";
import type { ImportRun } from "./use-import-run";

const OUTCOMES = {
  created: "added",
  updated: "replaced",
  unchanged: "already here",
  skipped: "skipped",
  failed: "not imported",
};

export function ImportSummary({
  run,
  onRestart,
}: {
  run: ImportRun;
  onRestart: () => void;
}): ReactNode {
  const countOf = (outcome: string): number =>
    run.items.filter((item) => (isAlreadyHere(item) ? "unchanged" : item.status) === outcome)
      .length;
  const tally = Object.entries(OUTCOMES)
    .filter(([status]) => countOf(status) > 0)
    .map(([status, word]) => `${countOf(status)} ${word}`);

  return (
    <>
      {run.state === "stopped" && (
        <Notice tone="warning" className="mb-4">
          {run.error} The import stopped early. Each skill was stored whole or not at all, and the
          last few may be in the library without being listed here. To finish, import the same files
          again. What is already here is passed over.
        </Notice>
      )}
      <div className="mb-5 flex flex-wrap items-center gap-3 card p-5">
        <div role="status" className="flex-1 basis-60">
          <h2 className="font-serif text-xl font-semibold">
            Imported {plural(countOf("created") + countOf("updated"), "skill")}
          </h2>
          <p className="text-muted">{tally.join(", ")}</p>
        </div>
        <Button onClick={onRestart}>Import more</Button>
        <ButtonLink
          autoFocus
          href={`/skills?scope=${run.request.teamId ? "team" : "user"}`}
          variant="primary"
        >
          See them in the library
        </ButtonLink>
      </div>
      <ImportList items={run.items} control={outcomeOf} />
    </>
  );
}

function outcomeOf(item: ImportItem): ReactNode {
  const { status, id, title } = item;
  if (status === "skipped" && !isAlreadyHere(item)) return <Badge>Skipped</Badge>;
  return (
    id && (
      <ButtonLink href={`/skills/${id}`} aria-label={`Open ${title}`} size="small">
        Open
      </ButtonLink>
    )
  );
}
