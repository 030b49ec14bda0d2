import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Notice } from "@/components/ui";
import { DocumentChip } from "./document-chip";
import type { Documents } from "./use-documents";

export function PendingDocuments({ documents }: { documents: Documents }): ReactNode {
  const { ready, uploads, remove, update } = documents;
  if (ready.length + uploads.length === 0) return null;
  return (
    <div className="grid gap-1.5">
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {ready.map((document) => (
          <DocumentChip
            key={document.id}
            document={document}
            onChange={(changed) => update([changed])}
            onRemove={() => remove([document.id])}
          />
        ))}
      </div>
      {ready.flatMap(({ id, name, notices }) =>
        notices.map((notice) => (
          <p key={id + notice} className="px-1.5 text-xs wrap-anywhere text-muted">
            {name}: {notice}
          </p>
        )),
      )}
      {uploads.map(({ key, name, error, cancel }) => {
        const dismiss = (
          <Button variant="ghost" size="small" onClick={cancel}>
            {error ? "Dismiss" : "Cancel"}
          </Button>
        );
        return error ? (
          <Notice key={key} tone="danger" action={dismiss}>
            {error.includes(name) ? error : `${name} was not attached. ${error}`}
          </Notice>
        ) : (
          <p key={key} role="status" className="flex items-center gap-2 px-1.5 text-[13px]">
            <LoaderCircle className="animate-spin text-muted" />
            <span className="truncate">Reading {name}…</span> {dismiss}
          </p>
        );
      })}
    </div>
  );
}
