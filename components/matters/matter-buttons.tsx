"use client";

import { Pencil, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ConfirmButton, DialogButton, FormDialog, TextField, TierSelect } from "@/components/ui";
import { useChange } from "@/components/ui/use-change";
import {
  createMatterAction,
  deleteMatterAction,
  updateMatterAction,
} from "@/lib/features/chat/matters/actions";
import type { MatterView } from "@/lib/features/chat/matters/matter";

/** Adds a matter or, given one, changes it. */
export function MatterButton({ matter }: { matter?: MatterView }): ReactNode {
  const dialog = <MatterDialog matter={matter} />;
  return matter ? (
    <DialogButton icon={<Pencil />} aria-label={`Edit ${matter.name}`} dialog={dialog} />
  ) : (
    <DialogButton variant="primary" dialog={dialog}>
      <Plus /> New matter
    </DialogButton>
  );
}

function MatterDialog({ matter }: { matter?: MatterView }): ReactNode {
  const [seen_tier] = useState(matter?.minimum_inference_tier ?? null);
  const [floor, setFloor] = useState(seen_tier);
  return (
    <FormDialog
      title={matter ? "Edit matter" : "New matter"}
      description="Only you see it."
      action={(fields: Pick<MatterView, "name" | "minimum_inference_tier">) =>
        matter
          ? updateMatterAction({ matter_id: matter.id, seen_tier, ...fields })
          : createMatterAction(fields)
      }
      toInput={(value) => ({ name: value("name"), minimum_inference_tier: floor })}
      submitLabel={matter ? "Save" : "Create matter"}
    >
      <TextField label="Name" name="name" defaultValue={matter?.name} />
      <TierSelect
        label="Where may its chats be sent?"
        hint="Its chats, documents and tables, and whatever is made from them, keep the strictest limit that they have had."
        seen={seen_tier}
        none="Wherever their skills and the firm allow"
        tier={floor}
        onChange={setFloor}
      />
    </FormDialog>
  );
}

export function DeleteMatterButton({ matter }: { matter: MatterView }): ReactNode {
  const change = useChange();
  return (
    <ConfirmButton
      icon={<Trash2 />}
      aria-label={`Delete ${matter.name}`}
      question={`Delete “${matter.name}”?`}
      consequence="Any work that skills saved in it goes for good. Its documents and tables stay, and keep their tiers."
      confirmLabel="Delete matter"
      onConfirm={() => change(deleteMatterAction, { matter_id: matter.id })}
    />
  );
}
