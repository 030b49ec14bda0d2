import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SavedWorkRow } from "@/components/matters/saved-work-row";
import { EmptyState, PageFrame, Pager } from "@/components/ui";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { listSavedWork } from "@/lib/features/chat/workspaces/saved-work";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Saved skill work" };

export default async function SavedWorkPage(props: RouteProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const { items, next_cursor } = await load(listSavedWork, query);
  return (
    <PageFrame
      title="Saved skill work"
      lead="Notes that skills have kept for you between chats. A model wrote them, so check them before you rely on them."
    >
      {items.length === 0 ? (
        <EmptyState title="Nothing is saved">
          A skill such as Deadline Tracker can keep notes here, if whoever runs Deskbook has turned
          that on.
        </EmptyState>
      ) : (
        <ul aria-label="Workspaces" className="divide-y card">
          {items.map((workspace) => (
            <SavedWorkRow
              key={`${workspace.skill_id} ${workspace.workspace_version} ${workspace.matter_id}`}
              workspace={workspace}
            />
          ))}
        </ul>
      )}
      <Pager query={query} next={next_cursor} />
    </PageFrame>
  );
}
