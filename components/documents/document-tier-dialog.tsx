import type { ReactNode } from "react";
import { type TierChange, TierDialog } from "@/components/protection/tier-dialog";
import { setDocumentTierAction } from "@/lib/features/chat/documents/actions";
import type { DocumentView } from "@/lib/features/chat/documents/document";

interface DocumentTierDialogProps {
  document: DocumentView;
  onSaved?: (document: DocumentView) => void;
}

export function DocumentTierDialog({ document, ...rest }: DocumentTierDialogProps): ReactNode {
  const { id: file_id, name, matter } = document;
  return (
    <TierDialog
      {...rest}
      title={`Confidentiality of ${name}`}
      description="A document keeps the strictest tier that it has come under, wherever it is used."
      none="Any model that the firm allows"
      hint={matter && `It belongs to the matter “${matter.name}”.`}
      tier={document.minimum_inference_tier}
      action={(change: TierChange) => setDocumentTierAction({ file_id, ...change })}
    />
  );
}
