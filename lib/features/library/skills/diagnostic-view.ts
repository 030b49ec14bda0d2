import { z } from "zod";
import { type Diagnostic, positionAt } from "@/lib/core/skill-file";
import { severity } from "@/lib/core/skill-file/types";

export const diagnosticView = z.object({
  code: z.string(),
  severity,
  message: z.string(),
  line: z.int().optional().describe("Absent when it is not about a place in SKILL.md."),
  column: z.int().optional(),
});

export type DiagnosticView = z.output<typeof diagnosticView>;

export function presentDiagnostic(source: string, diagnostic: Diagnostic): DiagnosticView {
  const { code, severity, message, field, range } = diagnostic;
  return { code, severity, message, ...(field !== "files" && positionAt(source, range.from)) };
}
