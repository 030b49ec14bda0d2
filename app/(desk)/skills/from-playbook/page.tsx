import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FromPlaybook } from "@/components/capture/from-playbook";
import { PageFrame } from "@/components/ui";

export const metadata: Metadata = { title: "From a playbook" };

export default function FromPlaybookPage(): ReactNode {
  return (
    <PageFrame
      title="From a playbook"
      lead="Attach the firm’s checklist as a Word file or a PDF, and a model drafts a skill from it. Nothing becomes a skill until you accept it."
    >
      <div className="max-w-3xl">
        <FromPlaybook />
      </div>
    </PageFrame>
  );
}
