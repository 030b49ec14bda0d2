import { clsx } from "clsx";
import { CircleAlert, Lightbulb, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui";
import type { Diagnostic } from "@/lib/core/skill-file";
import { useSession } from "../state/editor-session";

const LOOKS = {
  error: { Icon: CircleAlert, label: "Error", color: "text-danger" },
  warning: { Icon: TriangleAlert, label: "Warning", color: "text-warning" },
  advice: { Icon: Lightbulb, label: "Advice", color: "text-muted" },
};

interface DiagnosticNoteProps {
  diagnostic: Pick<Diagnostic, "severity" | "message" | "fix">;
  children?: ReactNode;
}

/** A message with its fix, if it has one, as a button. */
export function DiagnosticNote({ diagnostic, children }: DiagnosticNoteProps): ReactNode {
  const session = useSession();
  const { severity, message, fix } = diagnostic;
  const { Icon, label, color } = LOOKS[severity];
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px]">
      <p className={clsx("flex min-w-0 gap-1.5", color)}>
        <Icon role="img" aria-label={label} className="mt-0.5" />
        <span className="wrap-anywhere">{message}</span>
      </p>
      {children}
      {fix && (
        <Button size="small" className="max-w-full" onClick={() => session.applyFix(fix)}>
          <span className="truncate">{fix.label}</span>
        </Button>
      )}
    </div>
  );
}
