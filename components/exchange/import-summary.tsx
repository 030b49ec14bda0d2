import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { plural } from "@/components/ui/format";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { ImportItem } from "@/lib/features/exchange/plan-import";
import { ImportList } from "./import-list";
import type { ImportRun } from "./use-import-run";

const OUTCOMES = {
  created: "added",
  updated: "replaced",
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
  const countOf = (status: string): number =>
    run.items.filter((item) => item.status === status).length;
  const tally = Object.entries(OUTCOMES)
    .filter(([status]) => countOf(status) > 0)
    .map(([status, word]) => `${countOf(status)} ${word}`);

  return (
    <>
      {run.state === "stopped" && (
        <Notice tone="warning" className="mb-4">
          {run.error} The import stopped early. Each skill was stored whole or not at all, and the
          last few may be in the library without being listed here. To finish, import the same files
          again and skip the names that are taken.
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
        <Link
          autoFocus
          href={`/skills?scope=${run.request.teamId ? "team" : "user"}`}
          className={buttonStyle({ variant: "primary" })}
        >
          See them in the library
        </Link>
      </div>
      <ImportList items={run.items} control={outcomeOf} />
    </>
  );
}

function outcomeOf({ status, id, title }: ImportItem): ReactNode {
  if (status === "skipped") return <Badge>Skipped</Badge>;
  return (
    id && (
      <Link
        href={`/skills/${id}`}
        aria-label={`Open ${title}`}
        className={buttonStyle({ size: "small" })}
      >
        Open
      </Link>
    )
  );
}
