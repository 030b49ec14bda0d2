import type { ReactNode } from "react";
import { AddDocument } from "@/components/documents/add-document";
import type { Documents } from "@/components/documents/use-documents";
import { Field, type FieldProps } from "@/components/ui";
import type { Material } from "@/lib/core/prompt/inputs";

export type Uploader = Documents["add"];

interface DocumentInputProps {
  field: FieldProps;
  /** A document's id, or "" to leave it unsaid. */
  value: string;
  material: Material;
  /** Left unsaid, it stands for whatever is attached. */
  takesAll: boolean;
  upload: Uploader;
  onChange: (value: string) => void;
}

export function DocumentInput(props: DocumentInputProps): ReactNode {
  const { value, takesAll, onChange } = props;
  const { documents, pasted } = props.material;

  async function add(files: File[]): Promise<void> {
    const [first] = await props.upload(files);
    if (first) onChange(takesAll ? "" : first.id);
  }

  let unsaid = documents.length > 0 ? "None chosen" : "Nothing attached yet";
  if (takesAll && pasted) unsaid = "The text in your message";
  if (takesAll && documents.length > 0) unsaid = "Whatever is attached";
  return (
    <Field {...props.field} className="col-span-full">
      {(control) => (
        <div className="flex flex-wrap items-center gap-1.5">
          <select
            {...control}
            value={value}
            onChange={({ target }) => onChange(target.value)}
            className="h-9.5 control flex-1 basis-48"
          >
            <option value="">{unsaid}</option>
            {documents.map(({ id, name }, index) => (
              <option key={index} value={id}>
                {name}
              </option>
            ))}
            {value && documents.every(({ id }) => id !== value) && (
              <option value={value}>The text given earlier</option>
            )}
          </select>
          <AddDocument onFiles={add} />
        </div>
      )}
    </Field>
  );
}
