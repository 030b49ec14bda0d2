import { useCallback, useState } from "react";
import { randomId } from "@/components/ui/random-id";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { oneCopyOfEach } from "./one-copy";
import { type Home, type Sending, sendingOf, sendingOfAttachments } from "./send-files";
import { isBeingRead, useFollowing } from "./use-following";

/** Some files on their way. */
interface Upload {
  key: string;
  /** Of the one that is being sent. */
  name: string;
  done: number;
  waiting: number;
  cancel: () => void;
}

interface Refused {
  name: string;
  error: string;
}

export interface Documents {
  /** With any scan that is still being read, or has failed. */
  attached: DocumentView[];
  uploads: Upload[];
  refused: Refused[];
  busy: boolean;
  /** Resolves to those that were stored. */
  add: (files: Iterable<File>) => Promise<DocumentView[]>;
  addAttachments: (email: DocumentView, positions: number[]) => void;
  remove: (ids: string[]) => void;
  dismiss: () => void;
  /** Takes newer facts about any of them. */
  update: (documents: DocumentView[]) => void;
}

interface DocumentsSetup {
  initial?: DocumentView[];
  home?: () => Home;
  /** Hears of each as soon as its text is whole. */
  onRead?: (document: DocumentView) => void;
  /** Only one is wanted, so a zip is not unpacked. */
  single?: boolean;
}

/** The documents that will go with the next request. Each is uploaded and read as it is added. */
export function useDocuments(setup: DocumentsSetup = {}): Documents {
  const { initial = [], home = (): Home => ({}), onRead, single } = setup;
  const [attached, setAttached] = useState(initial);
  const [uploads, setUploads] = useState<Upload[]>([]);
  const [refused, setRefused] = useState<Refused[]>([]);

  const update = useCallback((newer: DocumentView[]) => {
    const byId = new Map(newer.map((document) => [document.id, document]));
    setAttached((all) => all.map((one) => byId.get(one.id) ?? one));
  }, []);

  function tellIfRead(document: DocumentView): void {
    if (document.status === "completed") onRead?.(document);
  }

  useFollowing(attached, (news) => {
    update(news);
    news.forEach(tellIfRead);
  });

  /** One at a time, so that they keep their order. */
  async function sendAll(sendings: Sending[]): Promise<DocumentView[]> {
    const [key, stop] = [randomId(), new AbortController()];
    const others = (all: Upload[]): Upload[] => all.filter((upload) => upload.key !== key);
    const cancel = (): void => {
      stop.abort();
      setUploads(others);
    };
    const added: DocumentView[] = [];
    function show(name: string, waiting: number): void {
      const upload = { key, name, done: added.length, waiting, cancel };
      if (!stop.signal.aborted) setUploads((all) => [...others(all), upload]);
    }
    function refuse(name: string, error: string): void {
      if (stop.signal.aborted) return;
      const isOther = (one: Refused): boolean => one.name !== name || one.error !== error;
      setRefused((all) => [...all.filter(isOther), { name, error }]);
    }
    function take(document: DocumentView): void {
      added.push(document);
      setAttached((all) => oneCopyOfEach([...all, document]));
      tellIfRead(document);
    }

    for (const [index, { name, send }] of sendings.entries()) {
      if (stop.signal.aborted) break;
      const waiting = sendings.length - index - 1;
      const addedBefore = added.length;
      show(name, waiting);
      try {
        for await (const line of send(stop.signal)) {
          if (line.document) take(line.document);
          else refuse(line.name, line.error ?? "");
          show(name, waiting);
        }
      } catch (failure) {
        const { message } = failure as Error;
        const isPartial = added.length > addedBefore;
        refuse(name, isPartial ? `Only part of ${name} was attached. ${message}` : message);
      }
    }
    setUploads(others);
    return added;
  }

  return {
    attached,
    uploads,
    refused,
    busy: uploads.length > 0 || attached.some(isBeingRead),
    add(files) {
      const wanted = single ? [...files].slice(0, 1) : [...files];
      return sendAll(wanted.map((file) => sendingOf(file, home, !single)));
    },
    addAttachments: (email, positions) => void sendAll([sendingOfAttachments(email, positions)]),
    remove: (ids) => setAttached((all) => all.filter(({ id }) => !ids.includes(id))),
    dismiss: () => setRefused([]),
    update,
  };
}
