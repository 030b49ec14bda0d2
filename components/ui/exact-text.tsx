import type { ReactNode } from "react";
import { CopyButton } from "./copy";

interface ExactTextProps {
  label: string;
  /** Undefined while it is being fetched. */
  text: string | undefined;
  failed?: boolean;
}

/** Text as it is, unrendered, for checking what was or will be sent. */
export function ExactText({ label, text, failed }: ExactTextProps): ReactNode {
  const absent = failed ? "This could not be loaded." : "Loading…";
  return (
    <div className="min-w-0 rounded-lg border bg-paper">
      <div className="flex h-9 items-center justify-between border-b pr-1 pl-3">
        <p className="truncate text-xs font-medium text-muted">{label}</p>
        {text && <CopyButton text={text} variant="ghost" size="small" />}
      </div>
      <pre
        role="region"
        aria-label={label}
        tabIndex={0}
        className="max-h-[55vh] overflow-y-auto p-3 text-xs leading-relaxed wrap-anywhere whitespace-pre-wrap"
      >
        {text || <span className="text-muted">{text === "" ? "None." : absent}</span>}
      </pre>
    </div>
  );
}
