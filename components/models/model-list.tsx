"use client";

import { Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Badge, Button, ConfirmButton, DialogButton, Notice } from "@/components/ui";
import { plainWords } from "@/components/ui/call-action";
import { capitalized, plural } from "@/components/ui/format";
import { useChange } from "@/components/ui/use-change";
import { describeTier } from "@/lib/core/prompt/tiers";
import { removeModelAction } from "@/lib/features/chat/models/actions";
import type { ModelSettings } from "@/lib/features/chat/models/model-settings";
import { updateSettingsAction } from "@/lib/features/workflows/administration/actions";
import { ModelDialog } from "./model-dialog";
import { useModelTest } from "./use-model-test";

export function AddModelButton(): ReactNode {
  return (
    <DialogButton variant="primary" dialog={<ModelDialog />}>
      <Plus /> Add a model
    </DialogButton>
  );
}

/** The first is the default. */
export function ModelList({ models }: { models: ModelSettings[] }): ReactNode {
  return (
    <ul aria-label="Models" className="divide-y card">
      {models.map((model, index) => (
        <ModelRow key={model.name} model={model} isDefault={index === 0} />
      ))}
    </ul>
  );
}

function ModelRow({ model, isDefault }: { model: ModelSettings; isDefault: boolean }): ReactNode {
  const { id, name } = model;
  const change = useChange();
  const [tested, setTested] = useState<{ ok: boolean; detail: string } | null>(null);
  const tester = useModelTest();

  async function test(): Promise<void> {
    setTested(null);
    const result = await tester.test({ model_id: id });
    if (!result) return;
    setTested(result.ok ? result.data : { ok: false, detail: plainWords(result.problem) });
  }

  const facts = [
    new URL(model.base_url).host,
    `${plural(model.context_tokens, "token")} of context`,
    !model.supports_tools && "no tools",
    model.is_judge && "judges citations",
    id === null && "set in the server’s environment",
  ];
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-1.5 gap-y-2 px-4 py-3.5">
      <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
        <p className="font-medium">
          {name} {isDefault && <Badge tone="accent">Default</Badge>}
        </p>
        <p>{capitalized(describeTier(model.tier))}</p>
        <p className="text-[13px] text-muted">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {!isDefault && (
        <Button size="small" onClick={() => change(updateSettingsAction, { default_model_id: id })}>
          Make default
        </Button>
      )}
      <Button size="small" onClick={tester.testing ? tester.cancel : test}>
        {tester.testing ? "Testing… Cancel" : "Test"}
      </Button>
      {id && (
        <>
          <DialogButton
            icon={<Pencil />}
            aria-label={`Edit ${name}`}
            dialog={<ModelDialog model={model} />}
          />
          <ConfirmButton
            icon={<Trash2 />}
            aria-label={`Remove ${name}`}
            question={`Remove ${name}?`}
            consequence="Its key is deleted. Chats that used it are kept, and their authors choose another model."
            confirmLabel="Remove model"
            onConfirm={() => change(removeModelAction, { model_id: id })}
          />
        </>
      )}
      {model.key === "lost" && (
        <Notice tone="warning" className="w-full">
          Its key was stored under a different secret. Edit the model and enter the key again.
        </Notice>
      )}
      {tested && (
        <Notice tone={tested.ok ? "success" : "danger"} className="w-full wrap-anywhere">
          {tested.detail}
        </Notice>
      )}
    </li>
  );
}
