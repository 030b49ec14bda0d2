"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { toast } from "sonner";
import { getProfileAction, updateProfileAction } from "@/app/(desk)/profile/actions";
import { ConflictDialog } from "@/components/changes/conflict-dialog";
import { Button } from "@/components/ui/button";
import { callAction, plainWords } from "@/components/ui/call-action";
import { Field, TextField } from "@/components/ui/field";
import { Markdown } from "@/components/ui/markdown";
import { Notice } from "@/components/ui/notice";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import type { ProfileView } from "@/lib/features/organization/get-profile";
import { type Merge, mergeText } from "@/lib/skill-file/merge";

const OUTLINE = `## Who we are

## Where we practise

## Our usual positions

## How we write
`;

export function ProfileEditor({ profile }: { profile: ProfileView }): ReactNode {
  const router = useRouter();
  const [base, setBase] = useState(profile);
  const [text, setText] = useState(profile.content_md);
  const [note, setNote] = useState("");
  const [error, setError] = useState<string | null>(null);
  const [clash, setClash] = useState<{ merge: Merge<string>; latest: ProfileView } | null>(null);
  const [saving, startSaving] = useTransition();
  const unsaved = text !== base.content_md;
  useLeaveWarning(unsaved);

  async function save(content_md: string, onto: ProfileView): Promise<void> {
    setText(content_md);
    setBase(onto);
    const change = { content_md, note, base_revision: onto.revision };
    const result = await callAction(updateProfileAction, change);
    setError(null);
    if (result.ok) {
      setBase(result.data);
      setNote("");
      toast("Saved. It applies from the next message.");
      return router.refresh();
    }

    const stale = result.problem.code === "stale_revision";
    const latest = stale ? await callAction(getProfileAction, {}) : result;
    if (!latest.ok) return setError(plainWords(latest.problem));
    const merge = mergeText(onto.content_md, content_md, latest.data.content_md, "The profile");
    if (merge.conflicts.length === 0) return save(merge.resolve([]), latest.data);
    setClash({ merge, latest: latest.data });
  }

  return (
    <div className="grid items-start gap-8 lg:grid-cols-2">
      <div className="grid gap-4">
        <Field
          label="Profile"
          hint="Plain text or markdown. Keep clients out of it: it goes to every model."
        >
          {(control) => (
            <textarea
              {...control}
              readOnly={saving}
              value={text}
              onChange={({ target }) => setText(target.value)}
              className="block field-sizing-content min-h-72 control font-serif text-base leading-relaxed"
            />
          )}
        </Field>
        <TextField
          label="What changed?"
          optional
          maxLength={1000}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
        {error && <Notice tone="danger">{error}</Notice>}
        <div className="flex gap-2">
          <Button
            variant="primary"
            disabled={saving || !unsaved}
            onClick={() => startSaving(() => save(text, base))}
          >
            Save profile
          </Button>
          {text === "" && <Button onClick={() => setText(OUTLINE)}>Start from an outline</Button>}
        </div>
      </div>
      <section aria-label="Preview" className="min-w-0 card p-5">
        <p className="mb-3 eyebrow">Preview</p>
        <Markdown small text={text} />
      </section>
      {clash && (
        <ConflictDialog
          conflicts={clash.merge.conflicts}
          onSettle={(choices) => {
            setClash(null);
            if (choices) startSaving(() => save(clash.merge.resolve(choices), clash.latest));
          }}
        />
      )}
    </div>
  );
}
