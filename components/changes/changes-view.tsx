"use client";

import type { ReactNode } from "react";
import { Badge } from "@/components/ui";
import { withQuery } from "@/components/ui/query";
import type { Comparison } from "@/lib/features/library/history/comparison";
import { type Commenting, RedlinedText } from "./redlined-text";

interface ChangesViewProps {
  changes: Comparison;
  commenting?: Commenting;
  /** Where the newer version's files can be downloaded, by adding a path to the query. */
  files?: { url: string; revision?: string };
}

/** Two versions of a skill as a redline: its settings, its instructions and its files. */
export function ChangesView({ changes, commenting, files }: ChangesViewProps): ReactNode {
  const { fields, frontmatter, body } = changes;
  const settingsChanged = frontmatter.before !== frontmatter.after;
  const marking = { unmarked: frontmatter.before === "", commenting };
  if (!settingsChanged && body.before === body.after && changes.files.length === 0) {
    return <p className="card p-4 text-muted">These two are the same, word for word.</p>;
  }
  return (
    <div className="grid min-w-0 gap-4">
      {settingsChanged && (
        <Part title="Settings">
          {fields.map(({ label, ...change }) => (
            <div key={label} className="grid gap-x-4 sm:grid-cols-[9rem_minmax(0,1fr)]">
              <p className="py-1 text-[13px] text-muted">{label}</p>
              <RedlinedText part={`Setting: ${label}`} change={change} {...marking} />
            </div>
          ))}
          <details open={fields.length === 0} className="mt-1">
            <summary className="py-1 text-[13px] text-muted hover:text-ink">
              The settings as written, with anything that is not listed here
            </summary>
            <RedlinedText code part="Source" change={frontmatter} {...marking} />
          </details>
        </Part>
      )}
      <Part title="Instructions" badge={body.before === body.after ? "unchanged" : undefined}>
        <RedlinedText part="Instructions" change={body} {...marking} />
      </Part>
      {changes.files.map((file) => (
        <Part key={file.path} title={file.path} badge={file.status}>
          {file.text ? (
            <RedlinedText
              part={`File: ${file.path}`}
              change={file.text}
              unmarked={file.status === "added"}
              commenting={commenting}
            />
          ) : (
            <Unshown path={file.path} from={file.status === "removed" ? undefined : files} />
          )}
        </Part>
      ))}
    </div>
  );
}

function Part(props: { title: string; badge?: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={props.title} className="min-w-0 card">
      <h3 className="border-b px-4 py-2.5 font-medium wrap-anywhere">
        {props.title} {props.badge && <Badge>{props.badge}</Badge>}
      </h3>
      <div className="px-4 py-3">{props.children}</div>
    </section>
  );
}

function Unshown({ path, from }: { path: string; from: ChangesViewProps["files"] }): ReactNode {
  return (
    <p className="text-muted">
      This file is not text, or is too long to show.{" "}
      {from && (
        <a
          href={from.url + withQuery({}, { path, revision: from.revision })}
          download
          className="link"
        >
          Download it
        </a>
      )}
    </p>
  );
}
