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

export function Runs({ runs }: { runs: RedlineRun[] }): ReactNode {
  return runs.map(({ kind, text }, index) => {
    if (kind === "same") return text;
    return kind === "added" ? (
      <ins key={index} className="bg-accent-soft text-accent decoration-accent/40">
        {text}
      </ins>
    ) : (
      <del key={index} className="bg-danger-soft text-danger">
        {text}
      </del>
    );
  });
}
