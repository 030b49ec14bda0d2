import { clsx } from "clsx";
import { FileUp, FolderUp } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { FileButton } from "@/components/ui";
import { useDrop } from "@/components/ui/use-drop";
import { fromDrop, fromPicker, type PickedFile } from "./picked-files";

const SOURCES = [
  ["A skill", "A SKILL.md, its folder, or a .zip or .skill file"],
  ["Many skills", "A folder, a repository or a Claude plugin marketplace, zipped or not"],
  ["A Word document or a prompt", "Any .docx, .doc, .rtf, .odt, .md or .txt file"],
  [
    "A prompt library",
    "A CSV or Excel file with name and prompt columns, or Open WebUI’s JSON export",
  ],
];

export function DropZone({ onPick }: { onPick: (files: PickedFile[]) => void }): ReactNode {
  const [dropping, dropHandlers] = useDrop((transfer) => {
    fromDrop(transfer).then(onPick, () =>
      toast.error("The browser could not read what was dropped. Use the buttons instead."),
    );
  });
  const picked = (files: File[]): void => onPick(fromPicker(files));

  return (
    <>
      <div
        {...dropHandlers}
        className={clsx(
          "rounded-xl border-2 border-dashed px-6 py-16 text-center",
          dropping ? "border-accent bg-accent-soft" : "border-control/50 bg-surface",
        )}
      >
        <h2 className="font-serif text-xl font-semibold">Drop files or a folder here</h2>
        <p className="mt-1 text-muted">You see what was found before anything is stored.</p>
        <div className="mt-5 flex flex-wrap justify-center gap-2">
          <FileButton variant="primary" picks={{ multiple: true }} onFiles={picked}>
            <FileUp /> Choose files
          </FileButton>
          <FileButton picks={{ webkitdirectory: "" }} onFiles={picked}>
            <FolderUp /> Choose a folder
          </FileButton>
        </div>
      </div>
      <dl className="mt-8 grid gap-x-10 gap-y-5 sm:grid-cols-2">
        {SOURCES.map(([what, how]) => (
          <div key={what}>
            <dt className="font-medium">{what}</dt>
            <dd className="text-muted">{how}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
