import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FromPlaybook } from "@/components/capture/from-playbook";
import { PlaybookStart } from "@/components/playbook/playbook-start";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { openDraftInEditor } from "@/lib/features/library/drafts/open-editor";
import { openForChecking } from "@/lib/features/workflows/capture/open-for-checking";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Draft from a checklist" };

export default async function FromChecklistPage(props: RouteProps): Promise<ReactNode> {
  const { draft: draft_id } = await readQuery(props);
  // Null once it has been discarded, and ended once it has been saved.
  const start = draft_id ? await load(openDraftInEditor, { draft_id }) : null;
  const opened = start?.draft ? await load(openForChecking, { draft_id: start.draft.id }) : null;
  return (
    <PlaybookStart
      way="checklist"
      lead="Attach the firm’s checklist as a Word file or a PDF, and a model drafts a skill from it. Nothing becomes a skill until you accept it."
    >
      <FromPlaybook opened={opened} />
    </PlaybookStart>
  );
}
