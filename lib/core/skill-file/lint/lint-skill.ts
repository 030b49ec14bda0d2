import { checklistAdvice } from "../checklist/readiness";
import type { ParsedSkill } from "../parse-skill";
import type { Diagnostic, SkillFileInfo } from "../types";
import {
  checkAmounts,
  checkArguments,
  checkClaudeVariables,
  checkCommands,
  checkEmptyBody,
  checkSecondFrontmatter,
  checkStrandedTiers,
} from "./body";
import { checkInvisible, checkUnstorable } from "./characters";
import { type LintContext, lintContext } from "./context";
import { checkCurlyQuotes } from "./curly-quotes";
import { checkCutValues } from "./cut-values";
import { checkColumns, checkInputs } from "./entries";
import { checkFiles } from "./files";
import { checkIdentity } from "./identity";
import { checkKeys } from "./keys";
import { checkLengths, checkSourceLength } from "./lengths";
import { checkLinks } from "./links";
import { checkDocumentPlaceholders, checkUnknownPlaceholders } from "./placeholders";
import { checkPortableExport } from "./portable-export";
import { checkRules } from "./rules";
import { checkSettings } from "./settings";

type Rule = (context: LintContext) => Iterable<Diagnostic>;

const MAX_PER_CODE = 20;
const SEVERITY_ORDER = { error: 0, warning: 1, advice: 2 };

const TEXT_RULES: Rule[] = [
  checkUnstorable,
  checkInvisible,
  checkFiles,
  checkEmptyBody,
  checkSecondFrontmatter,
  checkCommands,
  checkAmounts,
  checkClaudeVariables,
  checkLinks,
  checkRules,
];

/** While the frontmatter is broken these would only echo that one mistake, so they wait. */
const FIELD_RULES: Rule[] = [
  checkIdentity,
  checkLengths,
  checkSettings,
  checkInputs,
  checkColumns,
  checkKeys,
  checkStrandedTiers,
  checkCutValues,
  checkCurlyQuotes,
  checkPortableExport,
  checkDocumentPlaceholders,
  checkUnknownPlaceholders,
  checkArguments,
  checklistAdvice,
];

/** These scan the whole text for a single code, so nothing is missed by stopping them early. */
const STOP_AT_CAP = new Set<Rule>([
  checkUnstorable,
  checkInvisible,
  checkAmounts,
  checkArguments,
  checkClaudeVariables,
  checkLinks,
  checkUnknownPlaceholders,
]);

/**
 * Everything to say about a skill: errors, then warnings, then advice, each in text order and at
 * most 20 of a code. Without `files`, the checks that need them are skipped. Of a skill that is too
 * long nothing else is said, so that the answer is quick.
 */
export function lintSkill(skill: ParsedSkill, files?: readonly SkillFileInfo[]): Diagnostic[] {
  const tooLong = [...checkSourceLength(skill)];
  if (tooLong.length > 0) return tooLong;

  const context = lintContext(skill, files);
  const diagnostics = skill.problem ? [skill.problem] : [];
  const counts = new Map<string, number>();
  for (const rule of skill.problem ? TEXT_RULES : [...TEXT_RULES, ...FIELD_RULES]) {
    for (const diagnostic of rule(context)) {
      const count = (counts.get(diagnostic.code) ?? 0) + 1;
      counts.set(diagnostic.code, count);
      if (count <= MAX_PER_CODE) diagnostics.push(diagnostic);
      else if (STOP_AT_CAP.has(rule)) break;
    }
  }
  return diagnostics.sort(
    (a, b) =>
      SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity] || a.range.from - b.range.from,
  );
}
