import { type ReactNode, useState } from "react";
import { Choice, FormDialog, Identity, Notice } from "@/components/ui";
import type { Action } from "@/lib/server/operation/action";
import { type DirectoryEntry, DirectoryPicker } from "./directory-picker";

interface SuccessorDialogProps<Input, Result> {
  title: string;
  description: string;
  /** What the successor is for. */
  question: string;
  leaverId?: string;
  action: Action<Input, Result>;
  toInput: (successorId: string | undefined, onConflict: "refuse" | "rename") => Input;
  submitLabel: string;
  onDone?: (result: Result) => void;
}

/** For when a person or a team goes, and something of theirs may need a new keeper. */
export function SuccessorDialog<Input, Result>(
  props: SuccessorDialogProps<Input, Result>,
): ReactNode {
  const { question, leaverId, toInput, ...dialog } = props;
  const [successor, setSuccessor] = useState<DirectoryEntry>();
  // What was refused, or agreed to, holds for that successor alone.
  const [tried, setTried] = useState<DirectoryEntry>();
  return (
    <FormDialog
      {...dialog}
      toInput={(value) => {
        setTried(successor);
        return toInput(successor?.id, value("rename") ? "rename" : "refuse");
      }}
    >
      {(errorFor) => (
        <fieldset className="min-w-0">
          <legend className="mb-1.5 font-medium">{question}</legend>
          <DirectoryPicker
            label="Find a colleague"
            joined
            exclude={leaverId ? [leaverId] : []}
            onPick={setSuccessor}
          />
          <div className="mt-3 flex empty:hidden">
            {successor && <Identity name={successor.name} detail={successor.detail} />}
          </div>
          <p role="alert" className="mt-1.5 text-[13px] text-danger empty:hidden">
            {tried === successor && errorFor("successor_id")}
          </p>
          {tried === successor && errorFor("on_conflict") && (
            <Notice tone="warning" className="mt-3">
              {errorFor("on_conflict")} Choose someone else, or agree to it.
              <Choice name="rename" label="Change those names" hint="Their inbox will say which." />
            </Notice>
          )}
        </fieldset>
      )}
    </FormDialog>
  );
}
