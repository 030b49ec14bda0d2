"use client";

import { type ReactNode, useState } from "react";
import type { Commenting } from "@/components/comments/commenting";
import { Badge, Button } from "@/components/ui";
import { withQuery } from "@/components/ui/query";
import { isMarkdownPath } from "@/lib/core/markdown/markdown-path";
import type { Comparison } from "@/lib/features/library/history/comparison";
import { RedlinedText } from "./redlined-text";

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
  const hasSourceThread = commenting?.comments.some(({ passage }) => passage?.part === "Source");
  const marking = { unmarked: frontmatter.before === "", commenting };
  if (partsOf(changes).length === 0) {
    return <p className="card p-4 text-muted">These two are the same, word for word.</p>;
  }
  return (
    <div className="grid min-w-0 gap-4">
      {settingsChanged && (
        <Part title="Settings">
          {() => (
            <>
              {fields.map(({ label, ...change }) => (
                <div key={label} className="grid gap-x-4 sm:grid-cols-[9rem_minmax(0,1fr)]">
                  <p className="py-1 text-[13px] text-muted">{label}</p>
                  <RedlinedText part={`Setting: ${label}`} change={change} {...marking} />
                </div>
              ))}
              <details open={fields.length === 0 || hasSourceThread} className="mt-1">
                <summary className="py-1 text-[13px] text-muted hover:text-ink">
                  The settings as written, with anything that is not listed here
                </summary>
                <RedlinedText as="code" part="Source" change={frontmatter} {...marking} />
              </details>
            </>
          )}
        </Part>
      )}
      <Part
        title="Instructions"
        badge={body.before === body.after ? "unchanged" : undefined}
        isMarkdown
      >
        {(as) => <RedlinedText as={as} part="Instructions" change={body} {...marking} />}
      </Part>
      {changes.files.map((file) => (
        <Part
          key={file.path}
          title={file.path}
          badge={file.status}
          isMarkdown={file.text !== null && isMarkdownPath(file.path)}
        >
          {(as) =>
            file.text ? (
              <RedlinedText
                as={as}
                part={`File: ${file.path}`}
                change={file.text}
                unmarked={file.status === "added"}
                commenting={commenting}
              />
            ) : (
              <Unshown path={file.path} from={file.status === "removed" ? undefined : files} />
            )
          }
        </Part>
      ))}
    </div>
  );
}

/** The names of the texts that the view shows, as comments give them. */
export function partsOf({ fields, frontmatter, body, files }: Comparison): string[] {
  const settings =
    frontmatter.before === frontmatter.after
      ? []
      : ["Source", ...fields.map(({ label }) => `Setting: ${label}`)];
  const changed = [
    ...settings,
    ...files.flatMap(({ path, text }) => (text ? `File: ${path}` : [])),
  ];
  const isSame = settings.length === 0 && files.length === 0 && body.before === body.after;
  return isSame ? [] : ["Instructions", ...changed];
}

interface PartProps {
  title: string;
  badge?: string;
  isMarkdown?: boolean;
  children: (as: "document" | "words" | "code") => ReactNode;
}

function Part({ title, badge, isMarkdown, children }: PartProps): ReactNode {
  const [asSource, setAsSource] = useState(false);
  const markdown = asSource ? "code" : "document";
  return (
    <section aria-label={title} className="min-w-0 card">
      <div className="flex items-center gap-2 border-b pr-2 pl-4">
        <h3 className="min-w-0 flex-1 py-2.5 font-medium wrap-anywhere">
          {title} {badge && <Badge>{badge}</Badge>}
        </h3>
        {isMarkdown && (
          <Button size="small" variant="ghost" onClick={() => setAsSource(!asSource)}>
            {asSource ? "Show as a document" : "Show as source"}
          </Button>
        )}
      </div>
      <div className="px-4 py-3">{children(isMarkdown ? markdown : "words")}</div>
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
