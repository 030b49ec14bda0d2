import { clsx } from "clsx";
import { FileText, FolderOpen, Plus, TextCursorInput, Trash2, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { type FileGroup, filesIn } from "@/components/skill/file-groups";
import { Button, FileButton, IconButton } from "@/components/ui";
import { fileSize } from "@/components/ui/format";
import { useStore } from "@/components/ui/store";
import { offerUndo } from "@/components/ui/use-change";
import { useDrop } from "@/components/ui/use-drop";
import { isDocumentFile } from "@/lib/core/skill-file/document-files";
import type { DraftFile } from "@/lib/features/library/drafts/draft";
import { useSession } from "../state/editor-session";
import { estimateTokens } from "./tokens";
import { uploadFiles } from "./upload-files";

interface FolderProps {
  group: FileGroup;
  onCreate: () => void;
  onEdit: (file: DraftFile) => void;
  onRename: (file: DraftFile) => void;
}

/** One branch of the file tree. Files can also be dropped on it. */
export function Folder({ group, onCreate, onEdit, onRename }: FolderProps): ReactNode {
  const draft = useSession().files;
  const files = filesIn(group, useStore(draft.list)).sort((a, b) => a.path.localeCompare(b.path));
  const upload = (picked: File[]): void => void uploadFiles(draft, group, picked);
  const [dropping, dropHandlers] = useDrop(({ files }) => upload([...files]));

  return (
    <div
      role="group"
      aria-label={group.label}
      {...dropHandlers}
      className={clsx("py-2 pr-2 pl-4", dropping && "bg-accent-soft")}
    >
      <div className="flex flex-wrap items-center gap-x-0.5">
        <p className="flex min-w-0 flex-1 basis-full items-center gap-2 py-1 @lg:basis-0">
          <FolderOpen className={group.sent ? "text-accent" : "text-muted"} />
          <span className="font-medium">{group.label}</span>
          <code className="text-xs text-muted max-sm:hidden">{group.folder}/</code>
        </p>
        <Button variant="ghost" size="small" onClick={onCreate}>
          <Plus /> New
        </Button>
        <FileButton variant="ghost" size="small" picks={{ multiple: true }} onFiles={upload}>
          <Upload /> Upload
        </FileButton>
      </div>
      <ul className="ml-2 border-l pl-2 empty:hidden">
        {files.map((file) => (
          <li key={file.path} className="flex items-center gap-0.5">
            <button
              type="button"
              onClick={() => onEdit(file)}
              className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 rounded-lg px-2 py-1.5 text-left hover:bg-sunken"
            >
              <FileText className="text-muted" />
              <span className="min-w-0 flex-1 basis-32 truncate">
                {group.role === "other" ? file.path : file.path.slice(group.folder.length + 1)}
              </span>
              <span className="text-xs text-muted">
                {group.sent && !isDocumentFile(file.path)
                  ? estimateTokens(file.size)
                  : fileSize(file.size)}
              </span>
            </button>
            <IconButton label={`Rename ${file.path}`} onClick={() => onRename(file)}>
              <TextCursorInput />
            </IconButton>
            <IconButton
              label={`Delete ${file.path}`}
              onClick={() => offerUndo(`Deleted ${file.path}.`, draft.remove(file))}
            >
              <Trash2 />
            </IconButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
