import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FromPlaybook } from "@/components/capture/from-playbook";
import { PlaybookStart } from "@/components/playbook/playbook-start";

export const metadata: Metadata = { title: "Draft from a checklist" };

export default function FromChecklistPage(): ReactNode {
  return (
    <PlaybookStart
      way="checklist"
      lead="Attach the firm’s checklist as a Word file or a PDF, and a model drafts a skill from it. Nothing becomes a skill until you accept it."
    >
      <div className="max-w-3xl">
        <FromPlaybook />
      </div>
    </PlaybookStart>
  );
}
