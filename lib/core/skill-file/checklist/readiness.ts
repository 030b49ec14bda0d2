import { type LintContext, lintContext } from "../lint/context";
import type { ParsedSkill } from "../parse-skill";
import type { ChecklistItem, Diagnostic, SkillFileInfo } from "../types";
import { detailChecks, triggerChecks } from "./details";
import { exampleChecks, referenceChecks } from "./files";
import { inputChecks } from "./inputs";
import { findSections } from "./sections";
import { structureChecks } from "./structure";
import { substanceChecks } from "./substance";

/** The authoring checklist, without the items that do not apply to this skill. */
export function readiness(skill: ParsedSkill, files?: readonly SkillFileInfo[]): ChecklistItem[] {
  return [...checks(lintContext(skill, files))];
}

/** One piece of advice for each item of the checklist that is not done. */
export function* checklistAdvice(context: LintContext): Generator<Diagnostic> {
  for (const { advice } of checks(context)) if (advice) yield advice;
}

function* checks(context: LintContext): Generator<ChecklistItem> {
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
