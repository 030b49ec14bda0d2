"use client";

import type { ReactNode } from "react";
import { useRefresh } from "@/components/ui/use-refresh";
import type { ListedDocument } from "@/lib/features/chat/documents/list-documents";
import { DocumentRow } from "./document-row";
import { isBeingRead } from "./use-following";

export function DocumentList({ documents }: { documents: ListedDocument[] }): ReactNode {
  useRefresh(documents.some(isBeingRead));
  return (
    <ul aria-label="Documents" className="divide-y card">
      {documents.map((document) => (
        <DocumentRow key={document.id} document={document} />
      ))}
    </ul>
  );
}
