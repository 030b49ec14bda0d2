import type { ReactNode } from "react";
import { buttonStyle, Notice } from "@/components/ui";
import { plainWords } from "@/components/ui/call-action";
import type { Problem } from "@/lib/core/problem";

export function AutosaveFailure(props: { problem: Problem; keptHere: boolean }): ReactNode {
  const { problem, keptHere } = props;
  const until = keptHere
    ? "Your work is kept in this browser, and"
    : "Keep this tab open: your work";
  if (problem.status === 401) {
    const signIn = (
      <a href="/sign-in" target="_blank" className={buttonStyle({ size: "small" })}>
        Sign in in a new tab
      </a>
    );
    return (
      <Notice tone="warning" action={signIn}>
        Your sign-in has ended. {until} will be saved when you are back.
      </Notice>
    );
  }
  return (
    <Notice tone="warning">
      {problem.status >= 500
        ? `Deskbook cannot be reached, but you can carry on. ${until} will be saved when it can.`
        : `Your draft cannot be saved. ${plainWords(problem)}`}
    </Notice>
  );
}
