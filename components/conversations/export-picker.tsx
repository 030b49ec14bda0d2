"use client";

import { Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button, FileButton, Notice, TextField, Time } from "@/components/ui";
import { plural } from "@/components/ui/format";
import {
  type ImportedConversation,
  readExport,
  UnreadableConversation,
} from "@/lib/formats/conversations";
import { useBringIn } from "./use-bring-in";

const PAGE = 15;

export function ExportPicker(): ReactNode {
  const reading = useRef<File>(undefined);
  const [found, setFound] = useState<ImportedConversation[]>([]);
  const [readSoFar, setReadSoFar] = useState<number | null>(null);
  const [error, setError] = useState<string | null>(null);

  async function read(file: File): Promise<void> {
    reading.current = file;
    const all: ImportedConversation[] = [];
    setFound([]);
    setError(null);
    setReadSoFar(0);
    try {
      for await (const conversation of readExport(file)) {
        if (reading.current !== file) break;
        setReadSoFar(all.push(conversation));
      }
    } catch (failure) {
      const known = failure instanceof UnreadableConversation;
      setError(known ? failure.message : "This file could not be read. Download the export again.");
    }
    setFound(all.sort((a, b) => (b.updatedAt ?? "").localeCompare(a.updatedAt ?? "")));
    setReadSoFar(null);
  }

  return (
    <section className="grid min-w-0 gap-3">
      <h2 className="font-serif text-xl font-semibold">Or pick it from a data export</h2>
      <p className="text-muted">
        Ask for your data in ChatGPT’s or Claude’s settings. ChatGPT emails you a zip. Claude sends
        a list of downloads, of which you need conversations-000.zip. The file is read on this
        computer, and only the conversation that you pick leaves it.
      </p>
      {readSoFar === null ? (
        <FileButton className="justify-self-start" onFiles={([file]) => file && read(file)}>
          <Upload /> Choose the export
        </FileButton>
      ) : (
        <p role="status" className="flex items-center gap-3">
          Reading… {plural(readSoFar, "conversation")} so far
          <Button onClick={() => (reading.current = undefined)}>Stop</Button>
        </p>
      )}
      {error && <Notice tone="danger">{error}</Notice>}
      {found.length > 0 && <ConversationList conversations={found} />}
    </section>
  );
}

function ConversationList({ conversations }: { conversations: ImportedConversation[] }): ReactNode {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const { bringIn, busy } = useBringIn();
  const words = search.trim().toLowerCase();
  const matching = conversations.filter(({ title, messages }) =>
    `${title}\n${messages[0]?.content.slice(0, 2000)}`.toLowerCase().includes(words),
  );
  return (
    <>
      <TextField
        label={`Search ${plural(conversations.length, "conversation")}`}
        type="search"
        value={search}
        onValue={setSearch}
      />
      <ul aria-label="Conversations" className="divide-y card empty:hidden">
        {matching.slice(0, limit).map((conversation) => {
          const { key, title, messages, updatedAt } = conversation;
          return (
            <li key={key} className="flex items-center gap-3 px-4 py-2.5">
              <div className="min-w-0 flex-1">
                <p className="truncate font-medium">{title}</p>
                <p className="text-[13px] text-muted">
                  {plural(messages.length, "message")} {updatedAt && "· "}
                  {updatedAt && <Time iso={updatedAt} />}
                </p>
              </div>
              <Button
                size="small"
                aria-label={`Open ${title}`}
                disabled={busy}
                onClick={() => bringIn(conversation)}
              >
                Open
              </Button>
            </li>
          );
        })}
      </ul>
      {matching.length === 0 && <p className="text-muted">No title or opening message matches.</p>}
      {matching.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
    </>
  );
}
