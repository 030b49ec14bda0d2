import { type ReactNode, useState } from "react";
import { ModelSelect } from "@/components/runtime/model-select";
import { FormDialog, Notice } from "@/components/ui";
import type { ModelChoices } from "@/lib/features/chat/models/list-models";
import { updateTableAction } from "@/lib/features/workflows/tables/actions";
import type { TableDetail } from "@/lib/features/workflows/tables/get-table";

interface TableModelDialogProps {
  table: Pick<TableDetail, "id" | "model" | "minimum_inference_tier">;
  models: ModelChoices;
}

export function TableModelDialog({ table, models }: TableModelDialogProps): ReactNode {
  const floor = table.minimum_inference_tier;
  const other = models.items.find(({ name, tier }) => name !== table.model && tier <= (floor ?? 5));
  const [model, setModel] = useState(other?.name ?? table.model);
  return (
    <FormDialog
      title="Change the model"
      description="It answers whatever you resume or retry from now on. Earlier answers stay as they are."
      action={updateTableAction}
      toInput={() => ({ table_id: table.id, model })}
      submitLabel="Save"
    >
      {(errorFor) => (
        <>
          <ModelSelect models={models} value={model} floors={[floor]} onChange={setModel} />
          {errorFor("model") && <Notice tone="danger">{errorFor("model")}</Notice>}
        </>
      )}
    </FormDialog>
  );
}
