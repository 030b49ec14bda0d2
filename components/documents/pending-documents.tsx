import type { ReactNode } from "react";
import { Button, Notice } from "@/components/ui";
import { plural } from "@/components/ui/format";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { AttachmentOffer } from "./attachment-offer";
import { DocumentChip } from "./document-chip";
import { ReadingStatus, Working } from "./reading-status";
import type { Documents } from "./use-documents";

interface PendingDocumentsProps {
  documents: Documents;
  /** The screen lists those that have been read in a way of its own. */
  listedElsewhere?: boolean;
  /** Other documents that are in use here. Any email among them offers its attachments too. */
  alongside?: DocumentView[];
}

export function PendingDocuments(props: PendingDocumentsProps): ReactNode {
  const { documents, listedElsewhere, alongside = [] } = props;
  const { attached, uploads, refused, remove, update } = documents;
  const read = listedElsewhere ? [] : attached.filter(({ status }) => status === "completed");
  const unread = attached.filter(({ status }) => status !== "completed");
  const present = [...new Map([...alongside, ...attached].map((one) => [one.id, one])).values()];
  const handlersFor = ({ id }: DocumentView): Handlers => ({
    onChange: (changed) => update([changed]),
    onRemove: () => remove([id]),
  });
  return (
    <div className="-m-0.5 grid max-h-[35vh] grid-cols-1 gap-1.5 overflow-y-auto p-0.5 empty:hidden">
      {refused.length > 0 && <RefusedFiles {...documents} />}
      {uploads.map(({ key, name, done, waiting, cancel }) => (
        <Working key={key} onCancel={cancel}>
          Reading {name}…{" "}
          <span className="text-muted">
            {done > 0 && `${plural(done, "document")} added. `}
            {waiting > 0 && `${plural(waiting, "more file")} to go.`}
          </span>
        </Working>
      ))}
      {unread.map((document) => (
        <ReadingStatus key={document.id} document={document} {...handlersFor(document)} />
      ))}
      {read.length > 0 && (
        <div className="flex flex-wrap gap-1.5">
          {read.map((document) => (
            <DocumentChip key={document.id} document={document} {...handlersFor(document)} />
          ))}
        </div>
      )}
      {read.flatMap(({ id, name, notices }) =>
        notices.map((notice) => (
          <p key={id + notice} className="px-1.5 text-xs wrap-anywhere text-muted">
            {name}: {notice}
          </p>
        )),
      )}
      {present.map((email) => (
        <AttachmentOffer
          key={email.id}
          email={email}
          present={present}
          onAdd={(positions) => documents.addAttachments(email, positions)}
        />
      ))}
    </div>
  );
}

interface Handlers {
  onChange: (document: DocumentView) => void;
  onRemove: () => void;
}

function RefusedFiles({ refused, dismiss }: Documents): ReactNode {
  const action = (
    <Button variant="ghost" size="small" onClick={dismiss}>
      Dismiss
    </Button>
  );
  return (
    <Notice tone="danger" action={action}>
      <div className="grid gap-1.5">
        {refused.map(({ name, error }, index) => (
          <p key={index}>{error.includes(name) ? error : `${name} was not attached. ${error}`}</p>
        ))}
      </div>
    </Notice>
  );
}
