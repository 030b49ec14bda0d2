import { useRouter } from "next/navigation";
import { useCallback, useEffect, useState } from "react";
import { callAction, plainWords } from "@/components/ui/call-action";
import type { Change } from "@/components/ui/use-change";
import { listSharesAction } from "@/lib/features/library/sharing/actions";
import type { Sharing } from "@/lib/features/library/sharing/list-shares";

/** Its `change` reloads who has access, and gives a refusal as `error`. */
export function useSharing(skill_id: string): {
  sharing: Sharing | null;
  error: string | null;
  change: Change;
} {
  const router = useRouter();
  const [sharing, setSharing] = useState<Sharing | null>(null);
  const [error, setError] = useState<string | null>(null);

  const reload = useCallback(
    () =>
      callAction(listSharesAction, { skill_id }).then((result) => {
        if (result.ok) setSharing(result.data);
        else setError(plainWords(result.problem));
      }),
    [skill_id],
  );
  useEffect(() => void reload(), [reload]);

  const change: Change = async (action, input) => {
    const result = await callAction(action, input);
    setError(result.ok ? null : plainWords(result.problem));
    await reload();
    // Settling its findings may have made a new revision.
    if (result.ok) router.refresh();
    return result;
  };
  return { sharing, error, change };
}
