import { useRef, useState } from "react";
import { browserPost } from "@/components/ui/browser-post";
import { callAction } from "@/components/ui/call-action";
import type { ColumnField } from "@/lib/core/playbook/columns";
import { discardDraftAction } from "@/lib/features/library/drafts/actions";
import type { PlaybookImport } from "@/lib/features/workflows/playbooks/importing/import-playbook";

/** What the attorney has said about the file, which overrules the guess. */
export interface Choices {
  columns: Map<string, ColumnField>;
  title?: string;
}

export interface Importing {
  fileName: string | undefined;
  imported: PlaybookImport | null;
  isReading: boolean;
  error: string | null;
  open: (file: File) => void;
  /** Reads the file again, unless these are the choices that it was last read with. */
  readWith: (choices: Choices) => Promise<PlaybookImport | null>;
  discard: () => void;
}

interface Reading {
  asked: string;
  imported: PlaybookImport;
}

/** Readings go one after another, since each replaces the draft of the one before. */
export function usePlaybookImport(): Importing {
  const [file, setFile] = useState<File>();
  const [imported, setImported] = useState<PlaybookImport | null>(null);
  const [pending, setPending] = useState(0);
  const [error, setError] = useState<string | null>(null);
  const latest = useRef(Promise.resolve<Reading | null>(null));

  async function read(from: File, choices: Choices, last: Reading | null): Promise<Reading | null> {
    const asked = askedFor(choices);
    if (last?.asked === asked) return last;
    setError(null);
    try {
      const reading = { asked, imported: await send(from, choices, last?.imported.draft_id) };
      setImported(reading.imported);
      return reading;
    } catch (failure) {
      setError((failure as Error).message);
      return last;
    }
  }

  async function queue(from: File, choices: Choices): Promise<PlaybookImport | null> {
    setPending((count) => count + 1);
    latest.current = latest.current.then((last) => read(from, choices, last));
    const reading = await latest.current;
    setPending((count) => count - 1);
    return reading?.asked === askedFor(choices) ? reading.imported : null;
  }

  return {
    fileName: file?.name,
    imported,
    isReading: pending > 0,
    error,
    open(chosen) {
      setFile(chosen);
      void queue(chosen, { columns: new Map() });
    },
    readWith: async (choices) => (file ? queue(file, choices) : null),
    discard() {
      latest.current = latest.current.then(async (last) => {
        setImported(null);
        setError(null);
        if (last) await callAction(discardDraftAction, { draft_id: last.imported.draft_id });
        return null;
      });
    },
  };
}

function askedFor({ columns, title }: Choices): string {
  return JSON.stringify([[...columns], title]);
}

async function send(
  file: File,
  { columns, title }: Choices,
  draftId?: string,
): Promise<PlaybookImport> {
  const body = new FormData();
  body.set("columns", JSON.stringify(Array.from(columns, ([name, field]) => ({ name, field }))));
  if (title?.trim()) body.set("title", title);
  if (draftId) body.set("draft_id", draftId);
  body.set("file", file);
  return (await (await browserPost("playbooks/imports", { body })).json()) as PlaybookImport;
}
