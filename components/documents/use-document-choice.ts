import { useState } from "react";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { type Documents, useDocuments } from "./use-documents";

export interface DocumentChoice {
  chosen: DocumentView[];
  choose: (more: DocumentView[]) => void;
  drop: (ids: string[]) => void;
  /** New ones, each of which is chosen as soon as it has been read. */
  uploads: Documents;
  matterId: string | null;
  setMatterId: (id: string | null) => void;
}

export function useDocumentChoice(): DocumentChoice {
  const [chosen, setChosen] = useState<DocumentView[]>([]);
  const [matterId, setMatterId] = useState<string | null>(null);
  const choose = (more: DocumentView[]): void =>
    setChosen((now) => [...new Map([...now, ...more].map((one) => [one.id, one])).values()]);
  const uploads = useDocuments({
    home: () => ({ matter_id: matterId }),
    onRead: (document) => choose([document]),
  });
  const drop = (ids: string[]): void =>
    setChosen((now) => now.filter(({ id }) => !ids.includes(id)));
  return { chosen, choose, drop, uploads, matterId, setMatterId };
}
