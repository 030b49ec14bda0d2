import { type ReactNode, useState } from "react";
import { FILE_GROUPS } from "@/components/skill/file-groups";
import { useStore, useStoreWhenIdle } from "@/components/ui/store";
import { fileRole } from "@/lib/core/skill-file";
import { isDocumentFile } from "@/lib/core/skill-file/document-files";
import { useSession } from "../state/editor-session";
import { PartMessages } from "../wizard/use-field";
import { FileDialog } from "./file-dialog";
import { Folder } from "./folder";
import { PathDialog } from "./path-dialog";
import { estimateTokens } from "./tokens";

type Task = { kind: "create"; folder: string } | { kind: "rename" | "edit"; path: string };

export function FilesStep(): ReactNode {
  const { files, autosaver } = useSession();
  const [task, setTask] = useState<Task | null>(null);
  const close = (): void => setTask(null);

  function create(path: string): void {
    files.write(path, { content: "", encoding: "utf-8" });
    setTask({ kind: "edit", path });
  }

  return (
    <div data-part="files">
      <div className="divide-y card">
        {FILE_GROUPS.map((group) => (
          <Folder
            key={group.role}
            group={group}
            onCreate={() => setTask({ kind: "create", folder: group.folder })}
            onEdit={({ path }) => setTask({ kind: "edit", path })}
            onRename={({ path }) => setTask({ kind: "rename", path })}
          />
        ))}
      </div>
      <SentEachUse />
      <PartMessages part="files" />

      {task?.kind === "create" && <PathDialog subject={task} onChoose={create} onClose={close} />}
      {/* When the editor catches up with another window, the file is read again. */}
      {task?.kind === "edit" && (
        <FileDialog key={autosaver.writer} path={task.path} onClose={close} />
      )}
      {task?.kind === "rename" && (
        <PathDialog
          subject={task}
          onChoose={(path) => {
            files.rename(task.path, path);
            close();
          }}
          onClose={close}
        />
      )}
    </div>
  );
}

/** A component of its own, since it changes with the instructions and the folders do not. */
function SentEachUse(): ReactNode {
  const { files, analysis } = useSession();
  const { body, fields } = useStoreWhenIdle(analysis).skill;
  const sent = useStore(files.list).filter(({ path }) => fileRole(path) === "always");
  const hasDocuments = sent.some(({ path }) => isDocumentFile(path));
  const sentLength = sent
    .filter(({ path }) => !isDocumentFile(path))
    .reduce((sum, { size }) => sum + size, body.length + fields.description.length);
  return (
    <p className="mt-2 text-[13px] text-muted">
      Each use sends {estimateTokens(sentLength)}, counting the instructions
      {hasDocuments && " but not the Word and PDF files"}. A token is roughly four characters of
      English.
    </p>
  );
}
