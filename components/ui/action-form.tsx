"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import type { Problem } from "@/lib/core/problem";
import type { Action } from "@/lib/server/operation/action";
import { Button } from "./button";
import { callAction, fieldError } from "./call-action";
import { FormProblem } from "./field";
import { Notice } from "./notice";

export interface ActionFormProps<Input, Result> {
  action: Action<Input, Result>;
  toInput: (value: (name: string) => string) => Input;
  onDone: (result: Result) => void;
  submitLabel: string;
  /** A field finds the error that has its name. `errorFor` gives any other. */
  children: ReactNode | ((errorFor: (field: string) => string | undefined) => ReactNode);
}

/** A form whose errors come from the server and stand beside their fields. Typing is kept. */
export function ActionForm<Input, Result>(props: ActionFormProps<Input, Result>): ReactNode {
  const { children } = props;
  const [problem, setProblem] = useState<Problem | null>(null);
  const [pending, setPending] = useState(false);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const input = props.toInput((name) => String(form.get(name) ?? ""));
    setPending(true);
    const result = await callAction(props.action, input);
    setPending(false);
    setProblem(result.ok ? null : result.problem);
    if (result.ok) props.onDone(result.data);
  }

  return (
    <form method="post" noValidate onSubmit={submit} className="grid gap-4">
      <FormProblem value={problem}>
        {typeof children === "function"
          ? children((field) => fieldError(problem, field))
          : children}
      </FormProblem>
      {problem && !problem.errors && <Notice tone="danger">{problem.detail}</Notice>}
      <Button type="submit" variant="primary" disabled={pending} className="mt-1">
        {props.submitLabel}
      </Button>
    </form>
  );
}
