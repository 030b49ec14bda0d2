import { BookmarkPlus, FilePen } from "lucide-react";
import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { toast } from "sonner";
import { Button } from "@/components/ui";
import { callAction, plainWords } from "@/components/ui/call-action";
import { randomId } from "@/components/ui/random-id";
import { fencedSkill } from "@/lib/core/prompt/fenced-skill";
import { saveDraftAction } from "@/lib/features/library/drafts/actions";
import type { Captured } from "./capture-dialog";

// It brings the YAML library with it, which a chat does not otherwise need.
const CaptureDialog = dynamic(async () => (await import("./capture-dialog")).CaptureDialog, {
  ssr: false,
});

export function CaptureButton(captured: Captured): ReactNode {
  // A dismissed dialog stays mounted, so that a stray Escape loses none of the editing.
  const [state, setState] = useState<"unused" | "open" | "dismissed">("unused");
  const written = fencedSkill(captured.message.content);
  return (
    <>
      {written && <OpenAsDraft {...captured} written={written} />}
      <Button
        data-testid="lq-ai-message-capture-inline"
        aria-haspopup="dialog"
        variant="ghost"
        size="small"
        onClick={() => setState("open")}
      >
        <BookmarkPlus /> Save as skill
      </Button>
      {state !== "unused" && (
        <CaptureDialog
          {...captured}
          open={state === "open"}
          onClose={() => setState("dismissed")}
          onSaved={() => setState("unused")}
        />
      )}
    </>
  );
}

/** For an answer that holds a whole skill, as the interviewer's last one does. */
function OpenAsDraft({ chat, message, written }: Captured & { written: string }): ReactNode {
  const router = useRouter();
  const [opening, startOpening] = useTransition();

  async function open(): Promise<void> {
    const { withFloor } = await import("@/lib/core/skill-file");
    const result = await callAction(saveDraftAction, {
      draft_id: randomId(),
      writer: randomId(),
      version: 0,
      source: withFloor(written, chat.tier_floor?.tier),
      slash_alias: null,
      source_message_id: message.id,
    });
    if (!result.ok) return void toast.error(plainWords(result.problem));
    startOpening(() => router.push(`/skills/new?draft=${result.data.draft_id}`));
  }

  return (
    <Button
      variant="primary"
      size="small"
      className="mr-1 ml-2.5"
      disabled={opening}
      onClick={() => startOpening(open)}
    >
      <FilePen /> Open as a draft
    </Button>
  );
}
