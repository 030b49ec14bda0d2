import { useRouter } from "next/navigation";
import { type ReactNode, type SubmitEvent, useState, useTransition } from "react";
import { Button, Dialog, Notice, useClose } from "@/components/ui";
import { callAction } from "@/components/ui/call-action";
import { changesFrom } from "@/components/ui/changes-from";
import type { Problem } from "@/lib/core/problem";
import { addModelAction, updateModelAction } from "@/lib/features/chat/models/actions";
import type { ModelSettings } from "@/lib/features/chat/models/model-settings";
import type { ModelTest } from "@/lib/features/chat/models/test-model";
import { ModelFields } from "./model-fields";
import { connectionOf, formOf, type ModelForm, settingsOf } from "./model-form";
import { useModelTest } from "./use-model-test";

export function ModelDialog(props: { model?: ModelSettings }): ReactNode {
  const router = useRouter();
  const close = useClose();
  const model_id = props.model?.id;
  const [seen] = useState(() => formOf(props.model));
  const [form, setForm] = useState(seen);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [tested, setTested] = useState<ModelTest | null>(null);
  const tester = useModelTest();
  const [saving, startSave] = useTransition();

  function change(changes: Partial<ModelForm>): void {
    setForm((now) => ({ ...now, ...changes }));
    setProblem((now) => withoutFields(now, Object.keys(changes)));
    if (Object.keys(changes).some((field) => field in connectionOf(form))) {
      tester.cancel();
      setTested(null);
    }
  }

  async function test(): Promise<void> {
    setTested(null);
    const result = await tester.test({ model_id, connection: connectionOf(form) });
    if (!result) return;
    setProblem(result.ok ? null : result.problem);
    if (!result.ok) return;
    const { accepts_tools, context_tokens } = result.data;
    setTested(result.data);
    setForm((now) => ({
      ...now,
      supports_tools: now.supports_tools && accepts_tools,
      context_tokens: now.context_tokens || String(context_tokens ?? ""),
    }));
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    startSave(async () => {
      const result = await (model_id
        ? callAction(updateModelAction, {
            model_id,
            seen_tier: Number(seen.tier),
            ...changesFrom(settingsOf(seen), settingsOf(form)),
          })
        : callAction(addModelAction, settingsOf(form)));
      if (!result.ok) return setProblem(result.problem);
      router.refresh();
      close();
    });
  }

  return (
    <Dialog
      title={props.model ? `Edit ${props.model.name}` : "Add a model"}
      description="Everyone in the firm can use it, within the limits of its tier."
    >
      <form noValidate onSubmit={save} className="grid gap-4">
        <ModelFields
          form={form}
          hasKey={props.model?.key === "stored"}
          onChange={change}
          errorFor={(name) => problem?.errors?.find(({ field }) => nameOf(field) === name)?.message}
        />
        {problem && (
          <Notice tone="danger">
            {problem.errors ? "Check the marked fields." : problem.detail}
          </Notice>
        )}
        {tested && (
          <Notice tone={tested.ok ? "success" : "danger"} className="wrap-anywhere">
            {tested.detail}
          </Notice>
        )}
        <div className="flex justify-end gap-2">
          <Button onClick={tester.testing ? tester.cancel : test}>
            {tester.testing ? "Testing… Cancel" : "Test connection"}
          </Button>
          <Button type="submit" variant="primary" disabled={saving}>
            Save model
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

/** A test names its fields under `connection`. */
function nameOf(field: string): string {
  return field.replace("connection.", "");
}

function withoutFields(problem: Problem | null, names: string[]): Problem | null {
  const errors = problem?.errors?.filter(({ field }) => !names.includes(nameOf(field)));
  return problem && errors?.length ? { ...problem, errors } : null;
}
