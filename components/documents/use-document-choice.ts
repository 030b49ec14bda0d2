import { useState } from "react";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { oneCopyOfEach } from "./one-copy";
import { type Documents, useDocuments } from "./use-documents";

export interface DocumentChoice {
  /** A file that was sent twice, as after a lost connection, is here once. */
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
    setChosen((now) => oneCopyOfEach([...now, ...more]));
  const uploads = useDocuments({
    home: () => ({ matter_id: matterId }),
    onRead: (document) => choose([document]),
  });
  const drop = (ids: string[]): void =>
    setChosen((now) => now.filter(({ id }) => !ids.includes(id)));
  return { chosen, choose, drop, uploads, matterId, setMatterId };
}
