import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Identity } from "@/components/ui/avatar";
import { Dialog } from "@/components/ui/dialog";
import type { Action } from "@/lib/operation/action";
import { type DirectoryEntry, DirectoryPicker } from "./directory-picker";

interface SuccessorDialogProps<Input, Result> {
  title: string;
  description: string;
  /** What the successor is for. */
  question: string;
  leaverId?: string;
  action: Action<Input, Result>;
  toInput: (successorId: string | undefined) => Input;
  submitLabel: string;
  onDone: (result: Result) => void;
  onClose: () => void;
}

/** For when a person or a team goes, and something of theirs may need a new keeper. */
export function SuccessorDialog<Input, Result>(
  props: SuccessorDialogProps<Input, Result>,
): ReactNode {
  const [successor, setSuccessor] = useState<DirectoryEntry>();
  return (
    <Dialog title={props.title} description={props.description} onClose={props.onClose}>
      <ActionForm
        action={props.action}
        toInput={() => props.toInput(successor?.id)}
        onDone={(result) => {
          props.onClose();
          props.onDone(result);
        }}
        submitLabel={props.submitLabel}
      >
        {(errorFor) => (
          <fieldset className="min-w-0">
            <legend className="mb-1.5 font-medium">{props.question}</legend>
            <DirectoryPicker
              label="Find a colleague"
              exclude={props.leaverId ? [props.leaverId] : []}
              onPick={setSuccessor}
            />
            <div className="mt-3 flex empty:hidden">
              {successor && <Identity name={successor.name} detail={successor.detail} />}
            </div>
            <p role="alert" className="mt-1.5 text-[13px] text-danger empty:hidden">
              {errorFor("successor_id")}
            </p>
          </fieldset>
        )}
      </ActionForm>
    </Dialog>
  );
}
