"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { AddDocument } from "@/components/documents/add-document";
import { PendingDocuments } from "@/components/documents/pending-documents";
import { useDocuments } from "@/components/documents/use-documents";
import type { Checkable } from "@/lib/features/workflows/capture/open-for-checking";
import { DistilForm } from "./distil-form";
import { ProposalReview } from "./proposal-review";
import { useDistil } from "./use-distil";

/** `opened` is the draft that the page’s address names, so that a reload comes back to it. */
export function FromPlaybook({ opened }: { opened: Checkable | null }): ReactNode {
  const router = useRouter();
  const documents = useDocuments({ single: true });
  const distilling = useDistil(
    opened && { opened, folder: opened.folder, remarks: "", notices: [] },
  );
  const draft = distilling.proposed?.opened.draft;
  useEffect(() => {
    history.replaceState(null, "", draft ? `?draft=${draft.id}` : location.pathname);
  }, [draft]);
  // The last, so that an email's attachment takes the email's place.
  const playbook = documents.attached.at(-1);

  if (distilling.proposed) {
    return (
      <ProposalReview
        proposed={distilling.proposed}
        matter={{ playbook_id: draft?.source_file_id ?? undefined }}
        onChange={distilling.setProposed}
        onSaved={({ id }) => router.push(`/skills/${id}`)}
      />
    );
  }
  return (
    <div className="grid max-w-3xl gap-5 card p-5">
      <fieldset inert={distilling.step !== null} className="grid min-w-0 gap-2">
        <legend className="mb-1.5 font-medium">The playbook or checklist</legend>
        {!playbook && !documents.busy && (
          <div className="flex gap-1.5">
            <AddDocument onFiles={documents.add} />
          </div>
        )}
        <PendingDocuments documents={documents} />
      </fieldset>
      <DistilForm
        distilling={distilling}
        label="Turn this playbook into a skill"
        subject={playbook?.status === "completed" ? { file_id: playbook.id } : null}
      />
    </div>
  );
}
