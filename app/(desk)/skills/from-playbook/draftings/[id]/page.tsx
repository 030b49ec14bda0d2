import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Drafting } from "@/components/playbook-drafting/drafting-view";
import { PageFrame } from "@/components/ui";
import type { RouteProps } from "@/components/ui/query";
import { getRuleDrafting } from "@/lib/features/workflows/playbooks/drafting/get-rule-drafting";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Drafting rules" };

export default async function DraftingPage(props: RouteProps<{ id: string }>): Promise<ReactNode> {
  const drafting = await load(getRuleDrafting, { drafting_id: (await props.params).id });
  const isTemplate = drafting.kind === "template";
  return (
    <PageFrame
      title={isTemplate ? "Rules from a template" : "Rules from signed contracts"}
      lead={`Only you see this page. ${isTemplate ? "The draft copies the clauses that are quoted here." : "The draft cites each contract by its number, and not by its name or its words."}`}
    >
      <Drafting drafting={drafting} />
    </PageFrame>
  );
}
