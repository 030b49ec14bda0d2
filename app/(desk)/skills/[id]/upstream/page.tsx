import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { TakeChanges } from "@/components/forks/take-changes";
import { PageFrame } from "@/components/ui";
import type { RouteProps } from "@/components/ui/query";
import { previewUpstream } from "@/lib/features/library/forks/preview-upstream";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Changes from the source" };

export default async function UpstreamPage(props: RouteProps<{ id: string }>): Promise<ReactNode> {
  const preview = await load(previewUpstream, { skill_id: (await props.params).id });
  if (!preview.behind) redirect(`/skills/${preview.skill.id}`);
  return (
    <PageFrame
      title={`Update ${preview.skill.title}`}
      lead={`Its source, ${preview.source.title}, is now at revision ${preview.source_revision}. Taking the changes adds a revision to your fork, which keeps its own name and title.`}
    >
      <TakeChanges preview={preview} />
    </PageFrame>
  );
}
