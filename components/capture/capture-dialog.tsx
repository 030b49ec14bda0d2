import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Dialog } from "@/components/ui";
import { skillFromAnswer } from "@/lib/core/skill-from-answer";
import type { ChatSummary } from "@/lib/features/chat/chats/own-chat";
import type { MessageView } from "@/lib/features/chat/messages/message";
import type { SkillRow } from "@/lib/features/library/skills/skill-row";
import { DistilForm } from "./distil-form";
import { InstantCopyForm } from "./instant-copy-form";
import { ProposalReview } from "./proposal-review";
import { useDistil } from "./use-distil";
import { useInstantCopy } from "./use-instant-copy";

export interface Captured {
  chat: ChatSummary;
  message: MessageView;
  question: string;
  /** Nothing but the attorney's own words follows this answer. */
  isLastAnswer: boolean;
}

interface CaptureDialogProps extends Captured {
  open: boolean;
  onClose: () => void;
  onSaved: () => void;
}

/** Its state is kept here, above the dialog, so that closing or a failure loses none of it. */
export function CaptureDialog({
  chat,
  message,
  question,
  ...props
}: CaptureDialogProps): ReactNode {
  const router = useRouter();
  const floor = chat.tier_floor?.tier;
  const copy = useInstantCopy(() => skillFromAnswer(message, question, floor), message.id);
  const distilling = useDistil();
  const isUpdate = Boolean(distilling.proposed?.opened.base);
  const matter = { message_ids: [message.id] };

  function saved({ id, display_name }: SkillRow): void {
    const action = { label: "Open", onClick: () => router.push(`/skills/${id}`) };
    toast(`Saved “${display_name}” to your library.`, { action });
    props.onSaved();
  }

  if (!props.open) return null;
  return (
    <Dialog
      wide
      unsaved={false}
      testId="lq-ai-capture-skill-modal"
      title="Save as a skill"
      description={`Keep the method, and leave the client out of it.${isUpdate ? "" : " A new skill is private until you share it."}`}
      onClose={props.onClose}
    >
      {distilling.proposed ? (
        <ProposalReview
          proposed={distilling.proposed}
          matter={matter}
          onChange={distilling.setProposed}
          onSaved={saved}
        />
      ) : (
        <div className="grid items-start gap-6 md:grid-cols-[20.5rem_minmax(0,1fr)]">
          <section className="grid gap-3 rounded-xl border border-accent/40 bg-accent-soft/40 p-4">
            <h3 className="font-serif text-lg font-semibold">Draft the method</h3>
            <p className="text-[13px] text-muted">
              A model reads the conversation up to here, and writes down what you asked for and
              corrected. Nothing becomes a skill until you accept it.
            </p>
            <DistilForm
              distilling={distilling}
              label="Turn this conversation into a skill"
              subject={{ chat_id: chat.id, message_id: props.isLastAnswer ? null : message.id }}
              preferredModel={chat.model}
              floor={floor}
            />
          </section>
          <section className="grid min-w-0 gap-3 md:pt-4">
            <h3 className="font-serif text-lg font-semibold">Or copy this answer as it is</h3>
            <InstantCopyForm copy={copy} messageId={message.id} matter={matter} onSaved={saved} />
          </section>
        </div>
      )}
    </Dialog>
  );
}
