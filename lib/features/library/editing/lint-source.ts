import { z } from "zod";
import { lintSkill, parseSkill } from "@/lib/core/skill-file";
import { diagnosticView, presentDiagnostic } from "@/lib/features/library/skills/diagnostic-view";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineQuery } from "@/lib/server/operation";

export const lintSource = defineQuery({
  summary: "Check a SKILL.md without saving it",
  route: "POST /lint",
  input: z.strictObject({ source: z.string() }),
  output: z.object({ diagnostics: z.array(diagnosticView) }),
  authorize: anyoneSignedIn,
  run: (_ctx, { source }) => ({
    diagnostics: lintSkill(parseSkill(source)).map((found) => presentDiagnostic(source, found)),
  }),
});
