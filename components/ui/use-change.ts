import { useRouter } from "next/navigation";
import { toast } from "sonner";
import type { Action, ActionResult } from "@/lib/server/operation/action";
import { callAction, plainWords } from "./call-action";

export type Change = <Input, Result>(
  action: Action<Input, Result>,
  input: Input,
) => Promise<ActionResult<Result>>;

/** For a one-click change with no field to put an error beside: refreshes the page, or toasts. */
export function useChange(): Change {
  const router = useRouter();
  return async (action, input) => {
    const result = await callAction(action, input);
    if (result.ok) router.refresh();
    else toast.error(plainWords(result.problem));
    return result;
  };
}

export function offerUndo(message: string, undo: () => unknown): void {
  toast(message, { action: { label: "Undo", onClick: () => void undo() }, duration: 10_000 });
}
