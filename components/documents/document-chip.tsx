"use client";

import { FileText, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { ProtectionBadge } from "@/components/protection/protection-badge";
import { Dialog, DialogButton, ExactText, Warnings } from "@/components/ui";
import { fileSize, plural } from "@/components/ui/format";
import { useLookup } from "@/components/ui/use-lookup";
import { getDocumentAction } from "@/lib/features/chat/documents/actions";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { DocumentTierDialog } from "./document-tier-dialog";

interface DocumentChipProps {
  document: DocumentView;
  onRemove?: () => void;
  /** For one that the page did not load. */
  onChange?: (document: DocumentView) => void;
}

/** Opens to show the text that a model gets. */
export function DocumentChip({ document, onRemove, onChange }: DocumentChipProps): ReactNode {
  return (
    <span className="flex h-7 max-w-full items-center rounded-lg border bg-surface text-[13px]">
      <DialogButton
        unstyled
        title="See the text that the model gets"
        dialog={<DocumentDialog document={document} />}
        className="flex h-full min-w-0 items-center gap-1.5 px-2 font-medium hover:underline"
      >
        <FileText className="size-3.5 text-muted" />{" "}
        <span className="truncate">{document.name}</span>
        {document.notices.length > 0 && <TriangleAlert className="size-3.5 text-warning" />}
      </DialogButton>
      <DialogButton
        unstyled
        title="Confidentiality"
        dialog={<DocumentTierDialog document={document} onSaved={onChange} />}
        className="flex h-full max-w-24 min-w-0 items-center pr-1 empty:hidden sm:max-w-44"
      >
        <ProtectionBadge of={document} />
      </DialogButton>
      {onRemove && (
        <button
          type="button"
          aria-label={`Remove ${document.name}`}
          onClick={onRemove}
          className="grid size-6 shrink-0 place-items-center text-muted hover:text-ink"
        >
          <X className="size-3.5" />
        </button>
      )}
    </span>
  );
}

function DocumentDialog(props: { document: DocumentView }): ReactNode {
  const { id, name, size, pages, notices } = props.document;
  const { data, current } = useLookup(getDocumentAction, { file_id: id });
  const facts = [pages && plural(pages, "page"), fileSize(size)].filter(Boolean).join(", ");
  return (
    <Dialog
      wide
      title={name}
      description={`${facts}. This is exactly the text that the model gets.`}
    >
      <div className="grid gap-3">
        <Warnings of={notices} />
        <ExactText label="Extracted text" text={data?.text} failed={current && !data} />
      </div>
    </Dialog>
  );
}
