import { type FormEvent, type ReactNode, useState } from "react";
import { Button, Dialog, TextField } from "@/components/ui";
import type { Link } from "../extensions/document/editing/references";

interface LinkDialogProps {
  link: Link;
  onSet: (link: Link) => void;
  onClose: () => void;
}

export function LinkDialog({ link, onSet, onClose }: LinkDialogProps): ReactNode {
  const [text, setText] = useState(link.text);
  const [address, setAddress] = useState(link.address);
  const [error, setError] = useState<string>();

  function submit(event: FormEvent): void {
    event.preventDefault();
    const typed = address.trim();
    const whole = typed === link.address ? typed : inFull(typed);
    if (whole) onSet({ text: text.trim() ? text : typed, address: whole });
    else setError("Give a web address, such as example.com/terms, or an email address.");
  }

  return (
    <Dialog
      title={link.address ? "Edit link" : "Add a link"}
      description="Hold Ctrl and click a link to open it."
      unsaved={false}
      onClose={onClose}
    >
      <form onSubmit={submit} className="grid gap-4">
        <TextField
          label="Address"
          inputMode="url"
          autoCapitalize="none"
          value={address}
          onValue={setAddress}
          error={error}
        />
        <TextField label="Text to show" value={text} onValue={setText} />
        <div className="flex justify-end gap-2">
          {link.address && (
            <Button onClick={() => onSet({ ...link, address: "" })}>Remove link</Button>
          )}
          <Button type="submit" variant="primary">
            {link.address ? "Change link" : "Add link"}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

/** People leave out "https://" and "mailto:". A path is one of the skill's own files. */
function inFull(address: string): string | undefined {
  if (/^(?:https?:\/\/|mailto:)\S/i.test(address)) return address;
  if (/^[^\s@/:]+@[^\s@/]+$/.test(address)) return `mailto:${address}`;
  if (/^[^\s./:]+(?:\.[^\s./:]+)+(?:[/:?#]|$)/.test(address)) return `https://${address}`;
  return /^[^\s:]+\/[^:]+$/.test(address) ? address : undefined;
}
