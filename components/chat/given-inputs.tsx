import type { ReactNode } from "react";
import { inputLabel } from "@/components/ui/format";
import type { InputValues } from "@/lib/core/prompt/inputs";

/** A skill's inputs in a line, since they go with every message and would otherwise be unseen. */
export function GivenInputs(props: {
  values: InputValues;
  documents: { id: string; name: string }[];
}): ReactNode {
  const given = Object.entries(props.values).map(([name, value]) => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    const document = props.documents.find(({ id }) => id === value);
    return `${inputLabel(name)}: ${document?.name ?? text.slice(0, 200)}`;
  });
  if (given.length === 0) return null;
  return <p className="line-clamp-2 text-xs wrap-anywhere text-muted">{given.join(" · ")}</p>;
}
