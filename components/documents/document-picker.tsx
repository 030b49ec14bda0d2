import { clsx } from "clsx";
import { FolderUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { fromDrop, fromPicker, type PickedFile } from "@/components/exchange/picked-files";
import { MatterSelect } from "@/components/matters/matter-select";
import { ProtectionBadge } from "@/components/protection/protection-badge";
import { Button, Choice, FileButton } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { useDrop } from "@/components/ui/use-drop";
import { useLookup } from "@/components/ui/use-lookup";
import { listDocumentsAction } from "@/lib/features/chat/documents/actions";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { listMattersAction } from "@/lib/features/chat/matters/actions";
import { AddDocument } from "./add-document";
import { copyKey } from "./one-copy";
import { PendingDocuments } from "./pending-documents";
import { filesAmong } from "./send-files";
import type { DocumentChoice } from "./use-document-choice";

interface DocumentPickerProps {
  choice: DocumentChoice;
  most: number;
}

const PAGE = 200;

const NOT_READY = {
  pending: "It is still being read.",
  running: "It is still being read.",
  failed: "It could not be read. Your documents, under Account, says why.",
};

/** Many documents at once: new uploads, and the person's earlier ones. */
export function DocumentPicker({ choice, most }: DocumentPickerProps): ReactNode {
  const { chosen, choose, drop, uploads } = choice;
  const matters = useLookup(listMattersAction, { limit: 200 }).data?.items ?? [];
  const [q, setQuery] = useState("");
  const [cursor, setCursor] = useState<string>();
  const found = useLookup(listDocumentsAction, { q, cursor, limit: PAGE }).data;
  const uploaded = q || cursor ? [] : uploads.attached;
  const earlier = (found?.items ?? []).filter(({ id }) => uploaded.every((one) => one.id !== id));
  const shown = [...uploaded.filter(isRead), ...earlier];
  const chosenIds = chosen.map(({ id }) => id);
  const chosenFiles = new Set(chosen.map(copyKey));

  function whyNotOffered(document: DocumentView): string | undefined {
    if (document.status !== "completed") return NOT_READY[document.status];
    const isSpare = chosenFiles.has(copyKey(document)) && !chosenIds.includes(document.id);
    return isSpare ? "Another copy of this file is chosen." : undefined;
  }

  const addPicked = (picked: PickedFile[]): void => void uploads.add(filesAmong(picked));
  const [dropping, dropHandlers] = useDrop((transfer) => void fromDrop(transfer).then(addPicked));

  return (
    <fieldset
      {...dropHandlers}
      className={clsx(
        "grid min-w-0 gap-2 rounded-lg",
        dropping && "ring-2 ring-accent ring-offset-4 ring-offset-surface",
      )}
    >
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
          className="control flex-1 basis-full"
        />
        <AddDocument onFiles={uploads.add} />
        <FileButton
          size="small"
          picks={{ webkitdirectory: "" }}
          onFiles={(files) => addPicked(fromPicker(files))}
        >
          <FolderUp /> Add a folder
        </FileButton>
      </div>
      {matters.length > 0 && (
        <div className="flex items-center justify-end gap-2 text-[13px] text-muted">
          Matter of what you attach{" "}
          <MatterSelect matters={matters} value={choice.matterId} onChange={choice.setMatterId} />
        </div>
      )}
      <PendingDocuments documents={uploads} listedElsewhere alongside={chosen} />
      <div className="max-h-56 overflow-y-auto rounded-lg border px-3 py-1.5 wrap-anywhere">
        {shown.map((document) => (
          <div key={document.id} className="flex flex-wrap items-center justify-between gap-x-3">
            <Choice
              label={document.name}
              hint={whyNotOffered(document) ?? document.notices.join(" ")}
              disabled={whyNotOffered(document) !== undefined}
              checked={chosenIds.includes(document.id)}
              onChange={({ target }) => (target.checked ? choose([document]) : drop([document.id]))}
            />
            <ProtectionBadge of={document} />
          </div>
        ))}
        {shown.length === 0 && (
          <p className="py-3 text-muted">
            {q ? "None has this in its name." : "Attach or drop documents, a folder or a zip."}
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
        <Button variant="ghost" size="small" onClick={() => choose(shown.filter(isRead))}>
          Choose all shown
        </Button>
        <Button variant="ghost" size="small" onClick={() => drop(chosenIds)}>
          Clear
        </Button>
      </div>
    </fieldset>
  );
}

function isRead({ status }: DocumentView): boolean {
  return status === "completed";
}
