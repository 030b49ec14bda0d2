import { type Diagnostic, positionAt } from "@/lib/core/skill-file";

export interface DiagnosticView extends Pick<Diagnostic, "code" | "severity" | "message"> {
  /** Absent when the diagnostic is not about a place in SKILL.md. */
  line?: number;
  column?: number;
}

export function presentDiagnostic(source: string, diagnostic: Diagnostic): DiagnosticView {
  const { code, severity, message, field, range } = diagnostic;
  return { code, severity, message, ...(field !== "files" && positionAt(source, range.from)) };
}
