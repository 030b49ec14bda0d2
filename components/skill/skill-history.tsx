import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { plural } from "@/components/ui/format";
import { Time } from "@/components/ui/time";
import type { ListedRevision } from "@/lib/features/skills/list-revisions";

export function SkillHistory({
  revisions,
  shown,
}: {
  revisions: ListedRevision[];
  shown: number;
}): ReactNode {
  return (
    <ol aria-label="Revisions" className="divide-y card">
      {revisions.map(
        ({ revision, version, note, imported_from, actor_name, timestamp, digest, uses }) => (
          <li key={revision} className="px-4 py-3">
            <div className="flex flex-wrap items-center gap-2">
              <Link
                href={`?revision=${revision}`}
                prefetch={false}
                className="py-0.5 font-medium link"
              >
                Revision {revision}
              </Link>
              {version && <Badge>v{version}</Badge>}
              {revision === shown && <Badge tone="accent">Showing</Badge>}
              <code title={`SHA-256 ${digest}`} className="ml-auto text-xs text-muted">
                {digest.slice(0, 10)}
              </code>
            </div>
            {imported_from && <p className="mt-1 wrap-anywhere">Imported from {imported_from}</p>}
            {note && <p className="mt-1 wrap-anywhere">{note}</p>}
            <p className="mt-0.5 text-[13px] text-muted">
              {actor_name ?? "From the library’s folder"} · <Time iso={timestamp} to="minute" /> ·{" "}
              {uses > 0 ? `Used for ${plural(uses, "answer")}` : "Not used in chat"}
            </p>
          </li>
        ),
      )}
    </ol>
  );
}
