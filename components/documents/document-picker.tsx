import { type ReactNode, useState } from "react";
import { MatterSelect } from "@/components/matters/matter-select";
import { ProtectionBadge } from "@/components/protection/protection-badge";
import { Button, Choice } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { useLookup } from "@/components/ui/use-lookup";
import { listDocumentsAction } from "@/lib/features/chat/documents/actions";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { listMattersAction } from "@/lib/features/chat/matters/actions";
import { AddDocument } from "./add-document";
import { PendingDocuments } from "./pending-documents";
import { useDocuments } from "./use-documents";

interface DocumentPickerProps {
  chosen: DocumentView[];
  most: number;
  onChange: (change: (chosen: DocumentView[]) => DocumentView[]) => void;
}

const PAGE = 200;

/** Many documents at once: new uploads, and the person's earlier ones. */
export function DocumentPicker({ chosen, most, onChange }: DocumentPickerProps): ReactNode {
  const [matter_id, setMatter] = useState<string | null>(null);
  const matters = useLookup(listMattersAction, { limit: 200 }).data?.items ?? [];
  const documents = useDocuments([], () => ({ matter_id }));
  const [q, setQuery] = useState("");
  const [cursor, setCursor] = useState<string>();
  const found = useLookup(listDocumentsAction, { q, cursor, limit: PAGE }).data;
  const uploaded = q || cursor ? [] : documents.ready;
  const shown = [
    ...new Map([...uploaded, ...(found?.items ?? [])].map((one) => [one.id, one])).values(),
  ];

  const choose = (more: DocumentView[]): void =>
    onChange((now) => [...new Map([...now, ...more].map((one) => [one.id, one])).values()]);

  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="mb-1.5 font-medium">Documents</legend>
      <div className="flex flex-wrap items-center gap-1.5">
        <input
          type="search"
          aria-label="Search your documents"
          placeholder="Search your documents"
          value={q}
          onChange={({ target }) => {
            setQuery(target.value);
            setCursor(undefined);
          }}
          className="control flex-1 basis-40"
        />
        <AddDocument onFiles={async (files) => choose(await documents.add(files))} />
      </div>
      {matters.length > 0 && (
        <div className="flex items-center justify-end gap-2 text-[13px] text-muted">
          Matter of what you attach{" "}
          <MatterSelect matters={matters} value={matter_id} onChange={setMatter} />
        </div>
      )}
      <PendingDocuments documents={{ ...documents, ready: [] }} />
      <div className="max-h-56 overflow-y-auto rounded-lg border px-3 py-1.5 wrap-anywhere">
        {shown.map((document) => (
          <div key={document.id} className="flex flex-wrap items-center justify-between gap-x-3">
            <Choice
              label={document.name}
              hint={document.notices.join(" ")}
              checked={chosen.some(({ id }) => id === document.id)}
              onChange={({ target }) =>
                target.checked
                  ? choose([document])
                  : onChange((now) => now.filter(({ id }) => id !== document.id))
              }
            />
            <ProtectionBadge of={document} />
          </div>
        ))}
        {shown.length === 0 && (
          <p className="py-3 text-muted">
            {q ? "None has this in its name." : "Attach the documents to use."}
          </p>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-1.5 text-[13px]">
        <p className={chosen.length > most ? "mr-auto text-danger" : "mr-auto text-muted"}>
          {plural(chosen.length, "document")} chosen, of at most {most}
        </p>
        {found?.next_cursor && (
          <Button
            variant="ghost"
            size="small"
            onClick={() => setCursor(found.next_cursor ?? undefined)}
          >
            Show older ones
          </Button>
        )}
        <Button variant="ghost" size="small" onClick={() => choose(shown)}>
          Choose all shown
        </Button>
        <Button variant="ghost" size="small" onClick={() => onChange(() => [])}>
          Clear
        </Button>
      </div>
    </fieldset>
  );
}
