import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton, TextField } from "@/components/ui";
import { useStoreData, useStorePart } from "@/components/ui/store";
import { isFreeMetadataKey, readMetadata, setMetadata } from "@/lib/core/skill-file";
import { useSession } from "../state/editor-session";

export function MetadataFields(): ReactNode {
  const session = useSession();
  const { parsed } = session.document;
  const entries = useStoreData(parsed, readMetadata);
  const [newKey, setNewKey] = useState("");
  const canAdd = useStorePart(parsed, (skill) => isFreeMetadataKey(skill, newKey.trim()));

  function add(): void {
    if (!canAdd) return;
    session.edit((text) => setMetadata(text, newKey.trim(), ""));
    setNewKey("");
  }

  return (
    <div className="grid gap-4">
      {entries.map(([key, value]) => (
        <div key={key} className="flex items-end gap-1">
          <TextField
            label={key}
            className="flex-1"
            autoComplete="off"
            value={value}
            onValue={(typed) => session.edit((text) => setMetadata(text, key, typed), "typing")}
          />
          <IconButton
            label={`Remove ${key}`}
            className="mb-1"
            onClick={() => session.edit((text) => setMetadata(text, key, undefined))}
          >
            <Trash2 />
          </IconButton>
        </div>
      ))}
      <div className="grid justify-items-start gap-2">
        <TextField
          data-own-undo
          label="A detail of your own"
          hint="Name it, then fill it in. It stays with the skill, and is not sent to the model."
          placeholder="practice group"
          className="w-full"
          autoComplete="off"
          value={newKey}
          onValue={setNewKey}
          onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && add()}
          error={newKey.trim() && !canAdd && "This skill already has a field of that name."}
        />
        <Button size="small" disabled={!canAdd} onClick={add}>
          <Plus /> Add detail
        </Button>
      </div>
    </div>
  );
}
