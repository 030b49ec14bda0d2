"use client";

import { FileText, TriangleAlert, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { getDocumentAction } from "@/app/(desk)/chats/actions";
import { Dialog } from "@/components/ui/dialog";
import { ExactText } from "@/components/ui/exact-text";
import { fileSize, plural } from "@/components/ui/format";
import { Notice } from "@/components/ui/notice";
import { useLookup } from "@/components/ui/use-lookup";
import type { DocumentView } from "@/lib/features/documents/document";

interface DocumentChipProps {
  document: DocumentView;
  onRemove?: () => void;
}

/** Opens to show the text that a model gets. */
export function DocumentChip({ document, onRemove }: DocumentChipProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <span className="flex h-7 max-w-full items-center rounded-lg border bg-surface text-[13px]">
      <button
        type="button"
        aria-haspopup="dialog"
        title="See the text that the model gets"
        onClick={() => setOpen(true)}
        className="flex h-full min-w-0 items-center gap-1.5 px-2 font-medium hover:underline"
      >
        <FileText className="size-3.5 text-muted" />{" "}
        <span className="truncate">{document.name}</span>
        {document.notices.length > 0 && <TriangleAlert className="size-3.5 text-warning" />}
      </button>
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
      {open && <DocumentDialog document={document} onClose={() => setOpen(false)} />}
    </span>
  );
}

function DocumentDialog(props: { document: DocumentView; onClose: () => void }): ReactNode {
  const { id, name, size, pages, notices } = props.document;
  const { data, current } = useLookup(getDocumentAction, { file_id: id });
  const facts = [pages && plural(pages, "page"), fileSize(size)].filter(Boolean).join(", ");
  return (
    <Dialog
      wide
      title={name}
      description={`${facts}. This is exactly the text that the model gets.`}
      onClose={props.onClose}
    >
      <div className="grid gap-3">
        {notices.map((notice) => (
          <Notice key={notice} tone="warning">
            {notice}
          </Notice>
        ))}
        <ExactText label="Extracted text" text={data?.text} failed={current && !data} />
      </div>
    </Dialog>
  );
}
