import type { ReactNode } from "react";
import { Button } from "@/components/ui";
import { type Diagnostic, positionAt } from "@/lib/core/skill-file";
import { DiagnosticNote } from "../panel/diagnostic-note";
import { useSession } from "../state/editor-session";

/** Stands in for the wizard while the settings cannot be read, so that nothing overwrites them. */
export function BrokenSource({ problem }: { problem: Diagnostic }): ReactNode {
  const session = useSession();
  const { source } = session.document.parsed.get();
  const { line } = positionAt(source, problem.range.from);
  return (
    <div role="alert" className="mx-auto grid max-w-2xl gap-4 px-4 py-14">
      <div>
        <h2 className="font-serif text-2xl font-semibold">There is a mistake on line {line}</h2>
        <p className="mt-1 text-muted">
          The wizard cannot read this skill’s settings until it is mended. Nothing has been changed
          or lost.
        </p>
      </div>
      <pre className="card p-3 text-[13px] wrap-anywhere whitespace-pre-wrap empty:hidden">
        {source.split("\n", line).at(-1)?.slice(0, 400)}
      </pre>
      <DiagnosticNote diagnostic={problem} />
      <Button
        variant="primary"
        className="justify-self-start"
        onClick={() => session.goTo({ part: "frontmatter", range: problem.range })}
      >
        Show it in Source
      </Button>
    </div>
  );
}
