import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { toast } from "sonner";
import { AutosaveFailure } from "@/components/autosave/autosave-failure";
import { describeAutosave } from "@/components/autosave/autosaver";
import { usePartingSave } from "@/components/autosave/use-parting-save";
import { ConflictDialog } from "@/components/changes/conflict-dialog";
import { Button, Field, Notice, TextField, Time } from "@/components/ui";
import { callAction, plainWords } from "@/components/ui/call-action";
import { Markdown } from "@/components/ui/markdown";
import { useStore } from "@/components/ui/store";
import { offerUndo } from "@/components/ui/use-change";
import { type Merge, mergeText } from "@/lib/core/merge";
import {
  getProfileAction,
  updateProfileAction,
} from "@/lib/features/identity/organization/actions";
import type { ProfileView } from "@/lib/features/identity/organization/get-profile";
import type { ProfileSession } from "./profile-session";

const OUTLINE = `## Who we are

## Where we practise

## Our usual positions

## How we write
`;

interface ProfileFormProps {
  session: ProfileSession;
  /** The one in use. */
  profile: ProfileView;
}

export function ProfileForm({ session, profile }: ProfileFormProps): ReactNode {
  const router = useRouter();
  const { autosaver } = session;
  const { text, note, base } = useStore(session.work);
  const [status, keptHere] = [useStore(autosaver.status), useStore(session.offlineCopy.isKept)];
  const [resumed, setResumed] = useState(session.resumed);
  const [error, setError] = useState<string | null>(null);
  const [clash, setClash] = useState<{ merge: Merge<string>; latest: ProfileView } | null>(null);
  const [saving, startSaving] = useTransition();
  const unsaved = text !== base.content_md;
  usePartingSave(session, "/api/browser/profile-draft");

  function startFrom(saved: ProfileView): void {
    session.change({ text: saved.content_md, note: "", base: saved });
    setResumed(null);
  }

  async function save(content_md: string, onto: ProfileView): Promise<void> {
    setError(null);
    session.change({ text: content_md, base: onto });
    // Saving ends the draft that has this text. A failure here is already on show.
    if (await autosaver.flush()) return;
    const change = { content_md, note, base_revision: onto.revision };
    const result = await callAction(updateProfileAction, change);
    if (result.ok) {
      startFrom(result.data);
      toast("Saved. It applies from the next message.");
      return router.refresh();
    }

    const stale = result.problem.code === "stale_revision";
    const latest = stale ? await callAction(getProfileAction, {}) : result;
    if (!latest.ok) return setError(plainWords(latest.problem));
    const texts = { base: onto.content_md, mine: content_md, theirs: latest.data.content_md };
    const merge = mergeText(texts, () => "The profile");
    if (merge.conflicts.length === 0) return save(merge.resolve([]), latest.data);
    setClash({ merge, latest: latest.data });
  }

  function discard(): void {
    const discarded = session.work.get();
    startFrom(profile.revision > base.revision ? profile : base);
    offerUndo("Draft discarded.", () => session.change(discarded));
  }

  return (
    <div className="grid items-start gap-8 lg:grid-cols-2">
      <div className="grid gap-4">
        {resumed && (
          <Notice>
            You are continuing your unsaved changes of <Time iso={resumed.updated_at} to="minute" />
            .
            {profile.revision > base.revision &&
              " The profile has been changed since. Saving merges those changes with yours."}
          </Notice>
        )}
        <Field
          label="Profile"
          hint="Plain text or markdown. Keep clients out of it: it goes to every model."
        >
          {(control) => (
            <textarea
              {...control}
              readOnly={saving}
              value={text}
              onChange={({ target }) => session.change({ text: target.value })}
              className="block field-sizing-content min-h-72 control font-serif text-base leading-relaxed"
            />
          )}
        </Field>
        <TextField
          label="What changed?"
          optional
          maxLength={1000}
          value={note}
          onValue={(note) => session.change({ note })}
        />
        {typeof status !== "string" && <AutosaveFailure problem={status} keptHere={keptHere} />}
        {error && <Notice tone="danger">{error}</Notice>}
        <div className="flex flex-wrap items-center gap-2">
          <Button
            variant="primary"
            disabled={saving || !unsaved}
            onClick={() => startSaving(() => save(text, base))}
          >
            Save profile
          </Button>
          {text === "" && (
            <Button onClick={() => session.change({ text: OUTLINE })}>Start from an outline</Button>
          )}
          {unsaved && (
            <>
              <Button variant="ghost" disabled={saving} onClick={discard}>
                Discard draft
              </Button>
              <p className="ml-auto text-[13px] text-muted">{describeAutosave(status)}</p>
            </>
          )}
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
