import { clsx } from "clsx";
import { createElement, type ReactNode } from "react";
import { CommentButton } from "@/components/comments/comment-button";
import { Marked, Redline } from "@/components/ui/redline";
import type { DrawnBlock } from "@/lib/core/drawn-redline/compare-documents";
import { DrawnRuns, Notes } from "./drawn-runs";
import { wordsOf } from "./redlined-lines";
import { TableRedline } from "./table-redline";

const HEADING_SIZES = ["text-[1.35em]", "text-[1.18em]", "text-[1.06em]"];

/** One paragraph, heading or table of a redline, with any notes on what its drawing cannot show. */
export function BlockView({
  block,
  unmarked,
}: {
  block: DrawnBlock;
  unmarked: boolean;
}): ReactNode {
  const { runs, table, notes, respelt, within } = block;
  return (
    <div className={within.length > 0 ? "py-0.5" : "py-1"}>
      {table ? (
        <TableRedline table={table} unmarked={unmarked} />
      ) : (
        <div data-passage className="flex items-baseline gap-1">
          <Text block={block} unmarked={unmarked} />
          <span className="self-start empty:hidden">
            <CommentButton words={wordsOf(runs)} />
          </span>
        </div>
      )}
      <Notes notes={notes} />
      {respelt && (
        <details data-unquoted className="font-sans text-xs">
          <summary className="py-1 text-warning">
            The spacing or the markup changed here. Show the source
          </summary>
          <div className="rounded-md border p-2 font-mono">
            <Redline {...respelt} />
          </div>
        </details>
      )}
    </div>
  );
}

function Text({ block, unmarked }: { block: DrawnBlock; unmarked: boolean }): ReactNode {
  const { style, status, runs } = block;
  const look = "min-w-0 flex-1 whitespace-pre-wrap";
  const hasWords = runs.some(({ text }) => text !== "");
  if (!hasWords && (status === "added" || status === "removed") && !unmarked) {
    return (
      <p data-unquoted className={clsx(look, "font-sans text-xs")}>
        <Marked kind={status}>{style === "rule" ? "A dividing line" : "An empty line"}</Marked>
      </p>
    );
  }
  const words = <DrawnRuns runs={runs} unmarked={unmarked} />;
  if (style === "rule" && !hasWords) return <hr className="my-3 flex-1" />;
  if (style === "code") {
    return <pre className={clsx(look, "rounded-md bg-sunken p-2.5 text-xs")}>{words}</pre>;
  }
  if (!hasWords || !style.startsWith("heading")) return <p className={look}>{words}</p>;
  const level = Number(style.slice(-1));
  const className = clsx(look, "mt-2 font-semibold", HEADING_SIZES[level - 1]);
  // The page and the part have the first three levels.
  return createElement(`h${Math.min(level + 3, 6)}`, { className }, words);
}
