"use client";

import { type ReactNode, useMemo } from "react";
import { redline, type RedlineRun } from "@/lib/core/merge";
import { useHydrated } from "./use-hydrated";

/** Stands in on the server. A long redline takes long to draw, and there everyone would wait for it. */
export const COMPARING = <span className="block font-sans text-sm text-muted">Comparing…</span>;

/** Word by word, as in a compared contract. It takes its type from the text around it. */
export function Redline({ before, after }: { before: string; after: string }): ReactNode {
  const inBrowser = useHydrated();
  const runs = useMemo(() => inBrowser && redline(before, after), [inBrowser, before, after]);
  if (!runs) return COMPARING;
  return (
    <span className="block leading-relaxed wrap-anywhere whitespace-pre-wrap">
      <Runs runs={runs} />
    </span>
  );
}

export function Runs({ runs, unmarked }: { runs: RedlineRun[]; unmarked?: boolean }): ReactNode {
  return runs.map(({ kind, text }, index) =>
    kind === "same" || unmarked ? (
      <Visible key={index} text={text} isChange={false} />
    ) : (
      <Marked key={index} kind={kind}>
        <Visible text={text} isChange />
      </Marked>
    ),
  );
}

export function Marked({
  kind,
  children,
}: {
  kind: "added" | "removed";
  children: ReactNode;
}): ReactNode {
  return kind === "added" ? (
    <ins data-change={kind} className="bg-accent-soft text-accent decoration-accent/40">
      {children}
    </ins>
  ) : (
    <del data-change={kind} className="bg-danger-soft text-danger">
      {children}
    </del>
  );
}

/** Characters that take no room on a page, though a model reads them. One only colours an emoji. */
const UNSEEN = /((?![\t\n\r]|(?<=\p{Emoji})\uFE0F)[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}])/u;

const SPACE_SIGNS: Partial<Record<string, string>> = { "\n": "¶\n", "\r": "↵", "\t": "→" };

/** Text in which nothing can hide. A change of white space alone is drawn in Word's signs for it. */
export function Visible({ text, isChange }: { text: string; isChange: boolean }): ReactNode {
  if (isChange && text.trim() === "") {
    return <span data-unquoted>{text.replace(/\s/g, (space) => SPACE_SIGNS[space] ?? "·")}</span>;
  }
  return text.split(UNSEEN).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span
        key={index}
        data-unquoted
        title="An invisible character"
        className="mx-px rounded border border-warning px-0.5 font-mono text-[10px] text-warning"
      >
        U+{part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}
      </span>
    ),
  );
}
