import { type ReactNode, useState } from "react";
import { DocumentPicker } from "@/components/documents/document-picker";
import { useLookup } from "@/components/ui/use-lookup";
import { type InputValues, takesDocument } from "@/lib/core/prompt/inputs";
import { floorsOf } from "@/lib/core/prompt/tiers";
import type { SkillFields } from "@/lib/core/skill-file";
import type { DocumentView } from "@/lib/features/chat/documents/document";
import { listModelsAction } from "@/lib/features/chat/models/actions";
import { InputForm } from "./input-form";
import { ModelSelect } from "./model-select";

export interface Batch {
  ids: string[];
  inputs: InputValues;
  model: string | undefined;
}

interface BatchFormProps {
  fields: SkillFields;
  most: number;
  /** Given null until some documents are chosen. */
  children: (batch: Batch | null) => ReactNode;
}

/** What is asked before a skill is run over each of many documents. */
export function BatchForm({ fields, most, children }: BatchFormProps): ReactNode {
  const [documents, setDocuments] = useState<DocumentView[]>([]);
  const ids = documents.map(({ id }) => id);
  const [inputs, setInputs] = useState<InputValues>({});
  const [chosen, setChosen] = useState<string>();
  const models = useLookup(listModelsAction, {}).data;
  const model = chosen ?? models?.items[0]?.name;
  return (
    <div className="grid gap-4">
      <DocumentPicker chosen={documents} most={most} onChange={setDocuments} />
      <InputForm
        inputs={fields.inputs.filter((input) => !takesDocument(input))}
        values={inputs}
        problems={[]}
        material={{ documents: [], pasted: null }}
        upload={async () => []}
        onChange={(name, value) => setInputs((now) => ({ ...now, [name]: value }))}
      />
      {models && model && (
        <ModelSelect
          models={models}
          value={model}
          floors={[
            ...floorsOf(fields).map(({ tier }) => tier),
            ...documents.map((document) => document.minimum_inference_tier),
          ]}
          onChange={setChosen}
        />
      )}
      {children(ids.length > 0 ? { ids, inputs, model } : null)}
    </div>
  );
}
