import { type ReactNode, useState, useTransition } from "react";
import { openForCheckingAction } from "@/app/(desk)/chats/actions";
import { Button } from "@/components/ui/button";
import { plainWords } from "@/components/ui/call-action";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { useLookup } from "@/components/ui/use-lookup";
import type { Checkable } from "@/lib/features/capture/open-for-checking";
import type { SkillDetail } from "@/lib/features/skills/view-skill";
import { ConfidentialityCheck } from "./confidentiality-check";
import { useDraftOfFolder } from "./use-draft-of-folder";

export interface FirstShareCheckProps {
  skill: Pick<SkillDetail, "id" | "captured_from">;
  onPassed: () => void;
  onClose: () => void;
}

export function FirstShareCheck(props: FirstShareCheckProps): ReactNode {
  const { data, current } = useLookup(openForCheckingAction, { skill_id: props.skill.id });
  return (
    <Dialog
      title="Before anyone else sees it"
      description="This skill came from a chat, so it is checked again for the client’s details. Its earlier revisions will stay private to you."
      onClose={props.onClose}
    >
      {data ? (
        <Check {...props} opened={data} />
      ) : (
        <p className="text-muted">{current ? "The skill could not be opened." : "Loading…"}</p>
      )}
    </Dialog>
  );
}

function Check({
  skill,
  opened,
  onPassed,
}: FirstShareCheckProps & { opened: Checkable }): ReactNode {
  const [folder, setFolder] = useState(opened.folder);
  const { publish } = useDraftOfFolder(opened, "Took out details before sharing");
  const [error, setError] = useState<string | null>(null);
  const [saving, startSaving] = useTransition();

  async function goOn(): Promise<void> {
    const result = folder === opened.folder ? null : await publish(folder);
    if (result && !result.ok) setError(plainWords(result.problem));
    else onPassed();
  }

  const matter = { message_ids: skill.captured_from.map(({ message_id }) => message_id) };
  return (
    <div className="grid grid-cols-1 gap-4">
      {error && <Notice tone="danger">{error}</Notice>}
      <ConfidentialityCheck folder={folder} matter={matter} onChange={setFolder}>
        {(open) => (
          <Button
            variant={open === 0 ? "primary" : "secondary"}
            disabled={saving || open === null}
            onClick={() => startSaving(goOn)}
          >
            {open ? "Keep the rest, and continue" : "Continue"}
          </Button>
        )}
      </ConfidentialityCheck>
    </div>
  );
}
