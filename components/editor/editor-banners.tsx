import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { plainWords } from "@/components/ui/call-action";
import { Notice } from "@/components/ui/notice";
import type { Problem } from "@/lib/platform/errors";
import { useSession } from "./state/editor-session";
import { useStoreWhenIdle } from "./state/store";

const ACCESS_LOST = [403, 404, 410];

/** Only for failures that belong to no field. */
export function EditorBanners({ failure }: { failure: Problem | null }): ReactNode {
  const { autosaver, start } = useSession();
  const status = useStoreWhenIdle(autosaver.status);
  const canDetach = failure && start.skill && ACCESS_LOST.includes(failure.status);
  return (
    <div className="grid gap-2 border-b p-2 empty:hidden">
      {typeof status !== "string" && <AutosaveFailure problem={status} />}
      {failure && (
        <Notice
          tone="danger"
          action={
            canDetach && (
              <Button size="small" onClick={() => location.reload()}>
                {failure.status === 403 ? "Continue as a suggestion" : "Continue as a new skill"}
              </Button>
            )
          }
        >
          {plainWords(failure)} Your draft is kept.
        </Notice>
      )}
    </div>
  );
}

function AutosaveFailure({ problem }: { problem: Problem }): ReactNode {
  if (problem.status === 401) {
    const signIn = (
      <a href="/sign-in" target="_blank" className={buttonStyle({ size: "small" })}>
        Sign in in a new tab
      </a>
    );
    return (
      <Notice tone="warning" action={signIn}>
        Your sign-in has ended. Keep this tab open, and your work will be saved when you are back.
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      {problem.status >= 500
        ? "Deskbook cannot be reached. Keep this tab open and carry on: your work will be saved when it can."
        : `Your draft cannot be saved. ${plainWords(problem)}`}
    </Notice>
  );
}
