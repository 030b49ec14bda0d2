import { FileText, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton, TextAreaField, TextField } from "@/components/ui";
import type { CaseDraft } from "@/lib/core/test-cases/case-draft";

interface CaseDocumentsProps {
  draft: CaseDraft;
  onChange: (draft: CaseDraft) => void;
}

/** Those that the skill already has, and those that saving will add, which can still be edited. */
export function CaseDocuments({ draft, onChange }: CaseDocumentsProps): ReactNode {
  const { files, documents, inputs } = draft;

  const row = (id: string, content: ReactNode): ReactNode => (
    <li key={id} className="flex items-start gap-2 py-1 pr-1 pl-3">
      <FileText className="mt-2 text-muted" />
      <div className="min-w-0 flex-1 py-1.5 wrap-anywhere">{content}</div>
      <IconButton
        label="Remove this document"
        onClick={() =>
          onChange({
            ...draft,
            files: files.filter((path) => path !== id),
            documents: documents.filter(({ key }) => key !== id),
            inputs: Object.fromEntries(Object.entries(inputs).filter(([, value]) => value !== id)),
          })
        }
      >
        <X />
      </IconButton>
    </li>
  );

  return (
    <ul aria-label="Documents" className="divide-y rounded-lg border empty:hidden">
      {files.map((path) => row(path, path))}
      {documents.map((document, index) => {
        const edit = (change: object): void =>
          onChange({ ...draft, documents: documents.with(index, { ...document, ...change }) });
        return row(
          document.key,
          <details>
            <summary>
              {document.name}{" "}
              <span className="text-muted">· its whole text is copied into the skill</span>
            </summary>
            <div className="mt-2 grid gap-3">
              <TextField label="Call it" value={document.name} onValue={(name) => edit({ name })} />
              <TextAreaField
                label="Its text"
                value={document.text}
                onValue={(text) => edit({ text })}
              />
            </div>
          </details>,
        );
      })}
    </ul>
  );
}
