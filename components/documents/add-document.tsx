import { ClipboardPaste, Paperclip } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  Button,
  type ButtonLook,
  Dialog,
  DialogButton,
  FileButton,
  TextAreaField,
  TextField,
  useClose,
} from "@/components/ui";

interface AddDocumentProps extends Pick<ButtonLook, "variant"> {
  onFiles: (files: File[]) => void;
}

/** Any file can be chosen, so that one which cannot be read gets advice and is not just greyed out. */
export function AddDocument({ onFiles, variant }: AddDocumentProps): ReactNode {
  // Kept here, so that a stray Escape does not lose it.
  const [text, setText] = useState("");
  return (
    <>
      <FileButton
        variant={variant}
        size="small"
        title="Word, PDF, a scan or photo, email, Excel, CSV, RTF, OpenDocument, HTML, text or a zip"
        picks={{ multiple: true }}
        onFiles={onFiles}
      >
        <Paperclip /> Attach
      </FileButton>
      <DialogButton
        variant={variant}
        size="small"
        dialog={<PasteDialog text={text} setText={setText} onFiles={onFiles} />}
      >
        <ClipboardPaste /> Paste text
      </DialogButton>
    </>
  );
}

interface PasteDialogProps extends AddDocumentProps {
  text: string;
  setText: (text: string) => void;
}

function PasteDialog({ text, setText, onFiles }: PasteDialogProps): ReactNode {
  const close = useClose();
  const [name, setName] = useState("Pasted text");

  function attach(): void {
    onFiles([new File([text], name.replace(/[/\\]/g, "-").trim() || "Pasted text")]);
    setText("");
    close();
  }

  return (
    <Dialog
      title="Paste a document"
      description="For a Word contract, attach the file instead: pasting can lose its clause numbers and tracked changes."
    >
      <div className="grid gap-4">
        <TextAreaField label="Text" value={text} onValue={setText} style={{ minHeight: "12rem" }} />
        <TextField label="Call it" value={name} onValue={setName} />
        <Button variant="primary" disabled={!text.trim()} onClick={attach}>
          Attach this text
        </Button>
      </div>
    </Dialog>
  );
}
