import { ClipboardPaste, Paperclip } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import type { ButtonLook } from "@/components/ui/button-style";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { TextAreaField, TextField } from "@/components/ui/field";

interface AddDocumentProps extends Pick<ButtonLook, "variant"> {
  onFiles: (files: File[]) => void;
}

/** Any file can be chosen, so that one which cannot be read gets advice and is not just greyed out. */
export function AddDocument({ onFiles, variant }: AddDocumentProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  // Kept here, so that a stray Escape does not lose it.
  const [text, setText] = useState("");
  return (
    <>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
      <Button
        variant={variant}
        size="small"
        title="Word, PDF, text or markdown"
        onClick={() => picker.current?.click()}
      >
        <Paperclip /> Attach
      </Button>
      <DialogButton
        variant={variant}
        size="small"
        dialog={(close) => (
          <PasteDialog text={text} setText={setText} onFiles={onFiles} onClose={close} />
        )}
      >
        <ClipboardPaste /> Paste text
      </DialogButton>
    </>
  );
}

interface PasteDialogProps extends AddDocumentProps {
  text: string;
  setText: (text: string) => void;
  onClose: () => void;
}

function PasteDialog({ text, setText, onFiles, onClose }: PasteDialogProps): ReactNode {
  const [name, setName] = useState("Pasted text");

  function attach(): void {
    onFiles([new File([text], name.replace(/[/\\]/g, "-").trim() || "Pasted text")]);
    setText("");
    onClose();
  }

  return (
    <Dialog
      title="Paste a document"
      description="For a Word contract, attach the file instead: pasting can lose its clause numbers and tracked changes."
      onClose={onClose}
    >
      <div className="grid gap-4">
        <TextAreaField
          label="Text"
          value={text}
          onChange={({ target }) => setText(target.value)}
          style={{ minHeight: "12rem" }}
        />
        <TextField label="Call it" value={name} onChange={({ target }) => setName(target.value)} />
        <Button variant="primary" disabled={!text.trim()} onClick={attach}>
          Attach this text
        </Button>
      </div>
    </Dialog>
  );
}
