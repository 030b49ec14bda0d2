import type { ReactNode } from "react";
import { Button, Dialog } from "@/components/ui";
import { plural } from "@/components/ui/format";
import type { Choice, Conflict } from "@/lib/core/merge";
import { ConflictChoices, useChoices } from "./conflict-choices";

interface ConflictDialogProps {
  conflicts: Conflict[];
  onSettle: (choices: Choice[] | null) => void;
}

export function ConflictDialog({ conflicts, onSettle }: ConflictDialogProps): ReactNode {
  const choices = useChoices(conflicts);
  const { left, made } = choices;
  return (
    <Dialog
      wide
      unsaved={made.length > 0}
      title="Someone else saved while you were editing"
      description="Changes that do not overlap will be merged. Where you both changed the same words, choose which to keep. Their version stays in the history either way."
      onClose={() => onSettle(null)}
    >
      <div className="grid gap-6">
        <ConflictChoices choices={choices} labels={{ mine: "Keep mine", theirs: "Keep theirs" }} />
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p role="status" className="mr-auto text-muted">
            {left > 0 && `${plural(left, "choice")} to make`}
          </p>
          <Button onClick={() => onSettle(null)}>Back to editing</Button>
          <Button variant="primary" disabled={left > 0} onClick={() => onSettle(made)}>
            Merge and save
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
