import type { ReactNode } from "react";
import { CitationMark } from "@/components/answers/citation-mark";
import { Badge, Notice } from "@/components/ui";
import type { DraftingView } from "@/lib/features/workflows/playbooks/drafting/get-rule-drafting";

/** The quotations and the files’ names, which only the author sees. */
export function CountedRules({ drafting }: { drafting: DraftingView }): ReactNode {
  const read = drafting.files.filter(({ status }) => status === "read").length;
  const isTemplate = drafting.kind === "template";
  return (
    <ul aria-label="Rules and their sources" className="mt-2 divide-y card">
      {drafting.topics.map(({ topic, positions }) => (
        <li key={topic} className="grid grid-cols-1 gap-2 px-4 py-3 wrap-anywhere">
          <h3 className="font-serif text-lg font-semibold">{topic}</h3>
          {positions.map(({ position, sources }) => (
            <details key={position}>
              <summary className="cursor-pointer py-0.5">
                {position}{" "}
                {!isTemplate && (
                  <Badge tone="accent">
                    Agreed in {sources.length} of {read}
                  </Badge>
                )}
              </summary>
              {sources.map(({ number, citation }) => (
                <div key={number} className="mt-2 ml-1 border-l-2 pl-3">
                  <p className="text-[13px] text-muted">
                    {!isTemplate && `Contract ${number}: `}
                    {citation.file_name}
                  </p>
                  <q className="font-serif">{citation.quote}</q>
                  <CitationMark citation={citation} />
                </div>
              ))}
            </details>
          ))}
        </li>
      ))}
    </ul>
  );
}

export function UnreadFiles({ drafting }: { drafting: DraftingView }): ReactNode {
  const unread = drafting.files.filter(({ status }) => status !== "read");
  if (unread.length === 0) return null;
  const names = new Intl.ListFormat("en").format(unread.map(({ name }) => name));
  return (
    <Notice tone="warning">
      {names} {unread.length > 1 ? "were" : "was"} not read to the end, and so{" "}
      {unread.length > 1 ? "are" : "is"} not counted.
    </Notice>
  );
}
