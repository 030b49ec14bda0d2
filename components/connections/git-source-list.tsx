"use client";

import type { ReactNode } from "react";
import { StatusBadge } from "@/components/reviews/status-badge";
import { Button, ConfirmButton, Link, Notice, Time } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { useChange } from "@/components/ui/use-change";
import { useRefresh } from "@/components/ui/use-refresh";
import {
  removeGitSourceAction,
  syncGitSourceAction,
} from "@/lib/features/library/git-sources/actions";
import type { GitSourceView } from "@/lib/features/library/git-sources/git-source";
import { GitSourceButton, scheduleLabel } from "./git-source-dialog";

export function GitSourceList({ sources }: { sources: GitSourceView[] }): ReactNode {
  useRefresh(sources.some(({ syncing }) => syncing));
  return (
    <ul aria-label="Git sources" className="divide-y card">
      {sources.map((source) => (
        <SourceRow key={source.id} source={source} />
      ))}
    </ul>
  );
}

function SourceRow({ source }: { source: GitSourceView }): ReactNode {
  const change = useChange();
  const { id: source_id, url, branch, folder, commit, synced_at, syncing, error, notices } = source;
  const facts = [
    branch && `Branch ${branch}`,
    folder && `Folder ${folder}`,
    scheduleLabel(source.interval_minutes),
  ];
  return (
    <li className="grid gap-2.5 px-4 py-3">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
          <p className="font-medium">{url}</p>
          <p className="text-[13px] text-muted">{facts.filter(Boolean).join(" · ")}</p>
          {commit && synced_at && (
            <p className="text-[13px] text-muted">
              <Link href="/skills?scope=community" className="link">
                {plural(source.skills, "skill")}
              </Link>{" "}
              at commit <code title={commit}>{commit.slice(0, 7)}</code>, checked{" "}
              <Time iso={synced_at} to="minute" />
            </p>
          )}
        </div>
        <Button
          size="small"
          disabled={syncing}
          aria-live="polite"
          onClick={() => change(syncGitSourceAction, { source_id })}
        >
          {syncing ? "Syncing…" : "Sync now"}
        </Button>
        <GitSourceButton source={source} />
        <ConfirmButton
          size="small"
          variant="ghost"
          question="Remove this source?"
          consequence="Its skills are archived, and its token is forgotten. Forks stay. Adding the same URL and folder brings the skills back."
          confirmLabel="Remove source"
          onConfirm={() => change(removeGitSourceAction, { source_id })}
        >
          Remove
        </ConfirmButton>
      </div>
      <ul aria-label="Updates not in use" className="grid gap-1 empty:hidden">
        {source.reviews.map(({ id, title, status }) => (
          <li key={id} className="flex flex-wrap items-center gap-2">
            <Link href={`/reviews/${id}`} className="py-0.5 wrap-anywhere link">
              {title}
            </Link>
            <StatusBadge status={status} />
          </li>
        ))}
      </ul>
      {error && !syncing && <Notice tone="danger">{error} Its skills stay as they were.</Notice>}
      {notices.length > 0 && (
        <Notice tone="warning">
          {notices.map((notice, index) => (
            <p key={index}>{notice}</p>
          ))}
        </Notice>
      )}
    </li>
  );
}
