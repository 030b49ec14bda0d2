import type { ReactNode } from "react";
import { Button, Options, SelectField, TextField } from "@/components/ui";
import { useStore } from "@/components/ui/store";
import type { EditorChoices } from "../editor";
import { ProblemList } from "../panel/problem-list";
import { useSession } from "../state/editor-session";
import { BoundText } from "./bound-fields";
import { DiscardButton } from "./discard-button";
import { VersionAdvice } from "./version-advice";

type ReviewStepProps = Pick<EditorChoices, "teams"> & { onSave: () => void };

export function ReviewStep({ teams, onSave }: ReviewStepProps): ReactNode {
  const session = useSession();
  const ownerTeamId = useStore(session.ownerTeamId);
  const note = useStore(session.note);
  const teamIsGone = ownerTeamId !== null && !teams.some(({ id }) => id === ownerTeamId);

  return (
    <div className="grid gap-6">
      <div className="grid gap-6 @lg:grid-cols-[1fr_10rem]">
        <BoundText field="author" label="Author" />
        <BoundText field="version" label="Version" placeholder="1.0.0" />
      </div>
      <VersionAdvice />
      {session.start.skill ? (
        <TextField
          data-own-undo
          label="What changed?"
          optional
          hint="Shown in the skill’s history."
          maxLength={1000}
          autoComplete="off"
          value={note}
          onValue={session.note.set}
        />
      ) : session.start.source_message_id ? (
        <p className="text-muted">
          It is saved to your own skills. When you first share it or hand it to a team, it is
          checked again for the client’s details.
        </p>
      ) : (
        <SelectField
          label="Save to"
          hint="You can save to a team of which you are an admin, and share with any team afterwards."
          value={ownerTeamId ?? ""}
          onValue={(id) => session.ownerTeamId.set(id || null)}
        >
          <option value="">My skills (private)</option>
          {teamIsGone && <option value={ownerTeamId}>A team that you no longer administer</option>}
          <Options of={teams.map(({ id, name }) => [id, `${name} (all its members can use it)`])} />
        </SelectField>
      )}
      <div className="card p-4">
        <ProblemList />
      </div>
      <div className="flex gap-2">
        <Button variant="primary" onClick={onSave}>
          {session.start.skill?.suggesting ? "Send suggestion" : "Save and close"}
        </Button>
        <DiscardButton variant="ghost" />
      </div>
    </div>
  );
}
