import type { ReactNode } from "react";
import { Badge, Link, Notice } from "@/components/ui";
import type { Bundles } from "@/lib/features/chat/scripts/list-bundles";

export function BundleList({ bundles }: { bundles: Bundles }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-3">
      <p className="leading-relaxed text-muted">
        Both are settings of the server, and cannot be changed here. Saved work is{" "}
        <strong className="text-ink">{bundles.workspaces ? "on" : "off"}</strong> (
        <code>DESKBOOK_WORKSPACES</code>). To let a skill run its scripts, read them, and add their
        digest to <code>DESKBOOK_SCRIPT_BUNDLES</code>.
      </p>
      {bundles.sandbox_problem && (
        <Notice tone="warning">No script can run. {bundles.sandbox_problem}</Notice>
      )}
      <ul aria-label="Script bundles" className="divide-y card empty:hidden">
        {bundles.items.map(({ skill_id, title, digest, files, problem }) => (
          <li key={skill_id} className="grid gap-1 px-4 py-3 wrap-anywhere">
            <p className="font-medium">
              {title}{" "}
              <Badge tone={problem ? "neutral" : "accent"}>{problem ? "Off" : "Enabled"}</Badge>
            </p>
            <p className="text-[13px] text-muted empty:hidden">{problem}</p>
            <code className="text-xs">{digest}</code>
            {files.map((file) => (
              <Link
                key={file}
                href={`/skills/${skill_id}?${new URLSearchParams({ tab: "files", file })}`}
                className="w-fit py-1 text-[13px] link"
              >
                {file}
              </Link>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
