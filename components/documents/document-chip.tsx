"use client";

import { FileText, type LucideIcon, Mail, ScanText, Sheet, TriangleAlert, X } from "lucide-react";
import type { ReactNode } from "react";
import { ProtectionBadge } from "@/components/protection/protection-badge";
import { DialogButton } from "@/components/ui";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { DocumentDialog } from "./document-dialog";
import { DocumentTierDialog } from "./document-tier-dialog";

const ICONS: Partial<Record<string, LucideIcon>> = { email: Mail, workbook: Sheet, csv: Sheet };

interface DocumentChipProps {
  document: DocumentView;
  onRemove?: () => void;
  /** For one that the page did not load. */
  onChange?: (document: DocumentView) => void;
}

/** Opens to show the text that a model gets. */
export function DocumentChip({ document, onRemove, onChange }: DocumentChipProps): ReactNode {
  const Icon = document.scanned_pages.length > 0 ? ScanText : (ICONS[document.format] ?? FileText);
  const needsALook = document.notices.length > 0 || document.status !== "completed";
  return (
    <span className="flex h-7 max-w-full items-center rounded-lg border bg-surface text-[13px]">
      <DialogButton
        unstyled
        title="See the text that the model gets"
        dialog={<DocumentDialog id={document.id} name={document.name} />}
        className="flex h-full min-w-0 items-center gap-1.5 px-2 font-medium hover:underline"
      >
        <Icon className="size-3.5 text-muted" /> <span className="truncate">{document.name}</span>
        {needsALook && <TriangleAlert className="size-3.5 text-warning" />}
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
