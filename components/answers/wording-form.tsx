import { useRouter } from "next/navigation";
import { type ReactNode, type SubmitEvent, use, useState, useTransition } from "react";
import { Button, Notice, TextAreaField } from "@/components/ui";
import { callAction, plainWords } from "@/components/ui/call-action";
import { Redline } from "@/components/ui/redline";
import { type ChangeView, withoutMarks } from "@/lib/core/output-formats/changes";
import type { Problem } from "@/lib/core/problem";
import { rewordChangeAction } from "@/lib/features/chat/answers/actions";
import { UnsavedWordings } from "./unsaved-wordings";

interface WordingFormProps {
  messageId: string;
  index: number;
  change: ChangeView;
  onClose: () => void;
}

export function WordingForm({ messageId, index, change, onClose }: WordingFormProps): ReactNode {
  const unsaved = use(UnsavedWordings);
  const kept = unsaved.get().find((one) => one.messageId === messageId && one.index === index);
  const [base] = useState(kept?.base ?? change.replace);
  const [wording, showWording] = useState(kept?.wording ?? withoutMarks(base));
  const [problem, setProblem] = useState<Problem>();
  const [saving, setSaving] = useState(false);
  const router = useRouter();
  const [refreshing, startRefreshing] = useTransition();
  const proposed = withoutMarks(change.proposed_replace ?? change.replace);
  const changedElsewhere = change.replace !== base;

  function setWording(text: string): void {
    showWording(text);
    keep(text === withoutMarks(base) ? null : text);
  }

  function keep(text: string | null): void {
    const others = unsaved
      .get()
      .filter((one) => one.messageId !== messageId || one.index !== index);
    unsaved.set(text === null ? others : [...others, { messageId, index, base, wording: text }]);
  }

  function close(): void {
    keep(null);
    onClose();
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setSaving(true);
    // Another window's wording is on show by now, so it is not written over unseen.
    const input = { message_id: messageId, change: index, replace: wording, base: change.replace };
    const result = await callAction(rewordChangeAction, input);
    setSaving(false);
    setProblem(result.ok ? undefined : result.problem);
    if (!result.ok && result.problem.code !== "wording_changed") return;
    startRefreshing(() => {
      router.refresh();
      if (result.ok) close();
    });
  }

  return (
    <form onSubmit={save} className="grid gap-2.5">
      <div className="border-l-2 pl-3 font-serif text-[15px]">
        <Redline before={withoutMarks(change.find)} after={wording} />
      </div>
      <TextAreaField
        autoFocus
        label="The passage as it should read"
        hint="The other side will see this. Leave it empty to delete the passage."
        value={wording}
        onValue={setWording}
        error={problem && problem.code !== "wording_changed" && plainWords(problem)}
      />
      {changedElsewhere && change.replace !== wording && (
        <Notice tone="warning">
          In another window this became “{change.replace}”. Saving replaces that.
        </Notice>
      )}
      <div className="flex flex-wrap gap-1.5">
        <Button type="submit" size="small" variant="primary" disabled={saving || refreshing}>
          {saving || refreshing ? "Saving…" : "Save and accept"}
        </Button>
        <Button size="small" onClick={close}>
          Cancel
        </Button>
        {wording !== proposed && (
          <Button size="small" variant="ghost" onClick={() => setWording(proposed)}>
            Use the model’s wording
          </Button>
        )}
      </div>
    </form>
  );
}
