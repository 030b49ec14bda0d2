import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui";
import { fileSize } from "@/components/ui/format";
import type { DocumentView } from "@/lib/features/chat/documents/document";

interface AttachmentOfferProps {
  email: DocumentView;
  /** What is attached already. */
  present: DocumentView[];
  onAdd: (positions: number[]) => void;
}

export function AttachmentOffer({ email, present, onAdd }: AttachmentOfferProps): ReactNode {
  const taken = present.flatMap(({ came_with }) =>
    came_with?.file_id === email.id ? came_with.position : [],
  );
  const offered = [...email.attachments.entries()].filter(([at]) => !taken.includes(at));
  if (offered.length === 0) return null;
  return (
    <div
      role="group"
      aria-label={`Attachments of ${email.name}`}
      className="flex flex-wrap items-center gap-1.5 px-1.5 text-[13px]"
    >
      <span className="min-w-0 wrap-anywhere text-muted">Not yet added from {email.name}:</span>
      {offered.map(([position, { name, size }]) => (
        <Button
          key={position}
          size="small"
          aria-label={`Add ${name}`}
          title={fileSize(size)}
          className="max-w-full"
          onClick={() => onAdd([position])}
        >
          <Plus /> <span className="truncate">{name}</span>
        </Button>
      ))}
      {offered.length > 1 && (
        <Button variant="ghost" size="small" onClick={() => onAdd(offered.map(([at]) => at))}>
          Add all
        </Button>
      )}
    </div>
  );
}
