import { type ReactNode, useState } from "react";
import { useLookup } from "@/components/ui/use-lookup";
import { listModelsAction } from "@/lib/features/chat/models/actions";
import type { ModelChoices } from "@/lib/features/chat/models/list-models";
import { type Floors, ModelSelect } from "./model-select";

interface ModelChoice {
  /** Null until they have been loaded. */
  models: ModelChoices | null;
  model: string | undefined;
  select: (floors: Floors) => ReactNode;
}

/** The model for one piece of work: the default, until another is chosen. */
export function useModelChoice(
  options: { preferred?: string | null; asleep?: boolean } = {},
): ModelChoice {
  const models = useLookup(listModelsAction, options.asleep ? null : {}).data;
  const [chosen, choose] = useState(options.preferred);
  const model = chosen ?? models?.items[0]?.name;
  const select = (floors: Floors): ReactNode =>
    models &&
    model && <ModelSelect models={models} value={model} floors={floors} onChange={choose} />;
  return { models, model, select };
}
