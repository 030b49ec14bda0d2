import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useStore, useStoreWhenIdle } from "@/components/ui/store";
import { type Diagnostic, isForProgrammers, positionAt } from "@/lib/core/skill-file";
import { useSession } from "../state/editor-session";
import { DiagnosticNote } from "./diagnostic-note";

/** Errors, then warnings. Advice is in the checklist. */
export function ProblemList({ inSource }: { inSource?: boolean }): ReactNode {
  const session = useSession();
  const { skill, diagnostics } = useStoreWhenIdle(session.analysis);
  const { slug: slugTaken } = useStore(session.collisions);
  const shown = inSource ? diagnostics : diagnostics.filter((one) => !isForProgrammers(one));
  const problems = ["error", "warning"].flatMap((level) =>
    shown.filter(({ severity }) => severity === level),
  );

  const whereIs = ({ field, range }: Diagnostic): string =>
    inSource && field !== "files" ? `Line ${positionAt(skill.source, range.from).line}` : "Show me";

  return (
    <div aria-live="polite" className="grid gap-1.5">
      {slugTaken && <DiagnosticNote diagnostic={{ severity: "error", message: slugTaken }} />}
      {problems.map((problem, index) => (
        <DiagnosticNote key={index} diagnostic={problem}>
          <button
            type="button"
            className="py-0.5 link"
            onClick={() => session.goTo({ part: problem.field, range: problem.range })}
          >
            {whereIs(problem)}
          </button>
        </DiagnosticNote>
      ))}
      {!slugTaken && problems.length === 0 && (
        <p className="flex items-center gap-1.5 text-[13px] text-muted">
          <CircleCheck className="text-accent" /> No problems found
        </p>
      )}
    </div>
  );
}
