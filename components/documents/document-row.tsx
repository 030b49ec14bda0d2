"use client";

import { useRouter } from "next/navigation";
import { Fragment, type ReactNode } from "react";
import { ProtectionBadge } from "@/components/protection/protection-badge";
import { ConfirmButton, DialogButton, Link, Time } from "@/components/ui";
import { fileSize, plural } from "@/components/ui/format";
import { useChange } from "@/components/ui/use-change";
import { deleteDocumentAction } from "@/lib/features/chat/deleting/actions";
import type { ListedDocument } from "@/lib/features/chat/documents/list-documents";
import { DocumentDialog } from "./document-dialog";
import { DocumentTierDialog } from "./document-tier-dialog";
import { ReadingStatus } from "./reading-status";

const ROWS_GO =
  "Its playbook reviews go with it, and so does any row that it has in a table or a calibration.";

export function DocumentRow({ document }: { document: ListedDocument }): ReactNode {
  const change = useChange();
  const router = useRouter();
  const { id, name, size, created_at, chats } = document;
  const with_chats = chats.length > 0;
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-56">
        <DialogButton
          unstyled
          title="See the text that the model gets"
          dialog={<DocumentDialog id={id} name={name} />}
          className="block min-h-6 max-w-full truncate font-medium hover:underline"
        >
          {name}
        </DialogButton>
        <p className="text-[13px] wrap-anywhere text-muted">
          {fileSize(size)} · <Time iso={created_at} />
          {chats.map((chat) => (
            <Fragment key={chat.id}>
              {" · "}
              <Link href={`/chats/${chat.id}`} className="link">
                {chat.title || "New chat"}
              </Link>
            </Fragment>
          ))}
        </p>
      </div>
      <ProtectionBadge of={document} />
      <DialogButton
        size="small"
        aria-label={`Confidentiality of ${name}`}
        dialog={<DocumentTierDialog document={document} />}
      >
        Confidentiality
      </DialogButton>
      <ConfirmButton
        size="small"
        aria-label={`Delete ${name}`}
        question={`Delete ${name} for good?`}
        consequence={
          with_chats
            ? `Answers and receipts quote it, so this also deletes the ${plural(chats.length, "chat")} that used it. ${ROWS_GO}`
            : `No chat has used it. ${ROWS_GO}`
        }
        confirmLabel="Delete for good"
        onConfirm={() => change(deleteDocumentAction, { file_id: id, with_chats })}
      >
        Delete
      </ConfirmButton>
      <div className="basis-full empty:hidden">
        <ReadingStatus document={document} onChange={router.refresh} />
      </div>
    </li>
  );
}
