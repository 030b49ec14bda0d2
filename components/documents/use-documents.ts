import { useCallback, useState } from "react";
import { browserPost } from "@/components/ui/browser-post";
import { randomId } from "@/components/ui/random-id";
import type { DocumentView } from "@/lib/features/chat/documents/document";

/** A file on its way, or one that was refused. */
export interface Upload {
  key: string;
  name: string;
  error?: string;
  cancel: () => void;
}

export interface Documents {
  ready: DocumentView[];
  uploads: Upload[];
  busy: boolean;
  /** Resolves to those that could be read. */
  add: (files: Iterable<File>) => Promise<DocumentView[]>;
  remove: (ids: string[]) => void;
  /** Takes newer facts about any of them. */
  update: (documents: DocumentView[]) => void;
}

/** Where an upload is being attached. It takes that place's tier and matter as it is stored. */
export interface Home {
  chat_id?: string | null;
  matter_id?: string | null;
  minimum_inference_tier?: number | null;
}

/** The documents that will go with the next request. Each is uploaded and read as it is added. */
export function useDocuments(initial: DocumentView[] = [], home = (): Home => ({})): Documents {
  const [ready, setReady] = useState(initial);
  const [uploads, setUploads] = useState<Upload[]>([]);

  const update = useCallback((newer: DocumentView[]) => {
    setReady((all) => all.map((one) => newer.find(({ id }) => id === one.id) ?? one));
  }, []);

  function announce(file: File): () => Promise<DocumentView[]> {
    const [key, sending] = [randomId(), new AbortController()];
    const forget = (): void => setUploads((all) => all.filter((upload) => upload.key !== key));
    const cancel = (): void => {
      sending.abort();
      forget();
    };
    setUploads((all) => [...all, { key, name: file.name, cancel }]);

    return async () => {
      const body = new FormData();
      for (const [name, value] of Object.entries(home())) if (value) body.set(name, String(value));
      body.set("file", file);
      try {
        const response = await browserPost("files", { body, signal: sending.signal });
        const document = (await response.json()) as DocumentView;
        setReady((all) => [...all, document]);
        forget();
        return [document];
      } catch (failure) {
        const error = (failure as Error).message;
        setUploads((all) => all.map((one) => (one.key === key ? { ...one, error } : one)));
        return [];
      }
    };
  }

  return {
    ready,
    uploads,
    busy: uploads.some(({ error }) => !error),
    async add(files) {
      const added: DocumentView[] = [];
      // One at a time, so that they keep their order.
      for (const send of [...files].map(announce)) added.push(...(await send()));
      return added;
    },
    remove: (ids) => setReady((all) => all.filter(({ id }) => !ids.includes(id))),
    update,
  };
}
