import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button, Dialog, TextField } from "@/components/ui";
import { useSession } from "../state/editor-session";
import { pathProblem } from "./file-names";

interface PathDialogProps {
  /** The path of the file to rename, or the folder in which to make one. */
  subject: { path: string } | { folder: string };
  onChoose: (path: string) => void;
  onClose: () => void;
}

export function PathDialog({ subject, onChoose, onClose }: PathDialogProps): ReactNode {
  const { files } = useSession();
  const renaming = "path" in subject;
  const [typed, setTyped] = useState(renaming ? subject.path : "");
  const [error, setError] = useState<string | null>(null);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const name = typed.trim();
    const path = renaming ? name : `${subject.folder}/${/\.\w+$/.test(name) ? name : `${name}.md`}`;
    const others = files.list.get().filter((file) => !renaming || file.path !== subject.path);
    const problem = name ? pathProblem(path, others) : "Give the file a name.";
    if (problem) setError(problem);
    else onChoose(path);
  }

  return (
    <Dialog
      title={renaming ? "Rename or move" : "New file"}
      description={
        renaming
          ? "The folder, before the first slash, decides whether the model is given the file."
          : `It goes in the ${subject.folder} folder.`
      }
      onClose={onClose}
    >
      <form onSubmit={submit} className="grid gap-4">
        <TextField
          label="File name"
          placeholder="checklist"
          autoComplete="off"
          spellCheck={false}
          value={typed}
          onValue={setTyped}
          error={error}
        />
        <Button type="submit" variant="primary">
          {renaming ? "Rename" : "Create"}
        </Button>
      </form>
    </Dialog>
  );
}
