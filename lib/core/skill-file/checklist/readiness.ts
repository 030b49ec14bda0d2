import { advice } from "../diagnostics";
import { type LintContext, lintContext } from "../lint/context";
import type { ParsedSkill } from "../parse-skill";
import type { ChecklistItem, Diagnostic, SkillFileInfo } from "../types";
import type { Check } from "./check";
import { detailChecks, triggerChecks } from "./details";
import { exampleChecks, referenceChecks } from "./files";
import { inputChecks } from "./inputs";
import { findSections } from "./sections";
import { structureChecks } from "./structure";
import { substanceChecks } from "./substance";

/** The authoring checklist, without the items that do not apply to this skill. */
export function readiness(skill: ParsedSkill, files?: readonly SkillFileInfo[]): ChecklistItem[] {
  return Array.from(checks(lintContext(skill, files)), (check) => {
    const { code, label, field } = check;
    return { code, label, field, advice: adviceFor(check) };
  });
}

/** One piece of advice for each item of the checklist that is not done. */
export function* checklistAdvice(context: LintContext): Generator<Diagnostic> {
  for (const check of checks(context)) {
    const diagnostic = adviceFor(check);
    if (diagnostic) yield diagnostic;
  }
}

function adviceFor({ code, field, unmet }: Check): Diagnostic | null {
  return unmet && advice(unmet.code ?? code, field, unmet.range, unmet.message, unmet.fix);
}

function* checks(context: LintContext): Generator<Check> {
  yield* detailChecks(context);
  // The Organization Profile is background for other skills, and performs no task of its own.
  if (!context.fields.isOrganizationProfile) {
    yield* triggerChecks(context);
    yield* inputChecks(context);
    const sections = findSections(context.outline.headings);
    yield* structureChecks(context, sections);
    yield* substanceChecks(context, sections);
    yield* exampleChecks(context);
  }
  yield* referenceChecks(context);
}
