import Form from "next/form";
import type { ReactNode } from "react";
import { Button } from "@/components/ui";

interface CompareFormProps {
  /** Newest first. */
  revisions: number[];
  from?: number | null;
  to?: number;
}

export function CompareForm({ revisions, from, to }: CompareFormProps): ReactNode {
  const offered = [...new Set([...revisions, ...[from, to].flatMap((one) => one ?? [])])];
  if (offered.length < 2) return null;
  const select = (name: string, label: string, value?: number | null): ReactNode => (
    <label className="flex items-center gap-2">
      {label}
      <select
        key={value}
        name={name}
        defaultValue={value ?? undefined}
        className="h-9 control w-auto py-0"
      >
        {offered.map((revision) => (
          <option key={revision}>{revision}</option>
        ))}
      </select>
    </label>
  );
  return (
    <Form prefetch={false} action="" scroll={false} className="flex flex-wrap items-center gap-2">
      <input type="hidden" name="tab" value="history" />
      {select("from", "Compare revision", from ?? offered[1])}
      {select("to", "with", to ?? offered[0])}
      <Button type="submit">Compare</Button>
    </Form>
  );
}
