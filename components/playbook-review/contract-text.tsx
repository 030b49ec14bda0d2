import { type ReactNode, useMemo } from "react";
import type { Span } from "@/lib/core/citations/find-quote";
import { withoutBlanks } from "@/lib/core/citations/live-text";

const LINE = /[^\n]+/g;
const CELL = /(?:\\\||[^|])+/g;
/** What reading a table added, to show its shape to a model. */
const TABLE_MARK = /\[(?:spans \d+ columns|merged with above)\]/g;

/** A paragraph for each line, and a row of cells for each of a table's. */
export function ContractText({ text, passages }: { text: string; passages: Span[] }): ReactNode {
  const lines = useMemo(
    () => spansOf(text, LINE, 0).filter(({ from, to }) => shown(text.slice(from, to)).trim()),
    [text],
  );
  return lines.map((line) => {
    const words = text.slice(line.from, line.to);
    if (!words.startsWith("| ")) {
      return (
        <p key={line.from} className="my-2 whitespace-pre-wrap">
          {marked(text, line, passages)}
        </p>
      );
    }
    return (
      <div key={line.from} className="-mt-px flex divide-x border text-sm">
        {spansOf(words, CELL, line.from).map((cell) => (
          <p key={cell.from} className="min-w-0 flex-1 px-2 py-1 whitespace-pre-line">
            {marked(text, cell, passages)}
          </p>
        ))}
      </div>
    );
  });
}

function spansOf(text: string, pattern: RegExp, offset: number): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    from: offset + index,
    to: offset + index + found.length,
  }));
}

function shown(text: string): string {
  return withoutBlanks(text).replace(TABLE_MARK, "").replaceAll("<br>", "\n");
}

function marked(text: string, within: Span, passages: Span[]): ReactNode[] {
  const pieces: ReactNode[] = [];
  let at = within.from;
  for (const passage of passages.toSorted((a, b) => a.from - b.from)) {
    const [from, to] = [Math.max(at, passage.from), Math.min(within.to, passage.to)];
    if (from >= to) continue;
    pieces.push(
      shown(text.slice(at, from)),
      <mark
        key={from}
        data-first={passage === passages[0] || undefined}
        className="rounded-sm bg-warning-soft py-0.5 text-ink underline decoration-warning/50"
      >
        {shown(text.slice(from, to))}
      </mark>,
    );
    at = to;
  }
  return [...pieces, shown(text.slice(at, within.to))];
}
