import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FirmRules } from "@/components/models/firm-rules";
import { AddModelButton, ModelList } from "@/components/models/model-list";
import { EmptyState, PageFrame } from "@/components/ui";
import { listModelSettings } from "@/lib/features/chat/models/list-model-settings";
import { getSettings } from "@/lib/features/identity/organization/get-settings";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Models" };

export default async function ModelsPage(): Promise<ReactNode> {
  const [models, settings] = await Promise.all([
    load(listModelSettings, {}),
    load(getSettings, {}),
  ]);
  return (
    <PageFrame
      title="Models"
      lead="Each model has a tier that says where its data goes, from 1 (your own hardware) to 5 (a consumer service). Nothing is sent to a model that its skill or chat rules out."
      actions={<AddModelButton />}
    >
      {models.items.length === 0 ? (
        <EmptyState title="No model is connected">
          Add OpenAI, Azure OpenAI, Anthropic, Google, Bedrock, Ollama or any OpenAI-style server to
          turn on chat.
        </EmptyState>
      ) : (
        <ModelList models={models.items} />
      )}
      <h2 className="mt-10 mb-4 font-serif text-xl font-semibold">Rules for every answer</h2>
      <div className="max-w-2xl">
        <FirmRules settings={settings} />
      </div>
    </PageFrame>
  );
}
