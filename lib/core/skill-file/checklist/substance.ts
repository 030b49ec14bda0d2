import { SEVERITY_RUBRIC } from "../body/sections";
import type { LintContext } from "../lint/context";
import { bodyStart, matchRange } from "../lint/places";
import type { ChecklistItem } from "../types";
import { check, type Shortfall } from "./check";
import { insertAfter, type Sections } from "./sections";

/** What a sentence such as "Determine whether the clause is enforceable" is made of. */
const OPINION =
  /\b(?:advise|assess|conclude|confirm|decide|determine|evaluate|opine|say|state|tell)\b(?:(?: \S+){0,3} (?:if|whether)\b[^.]{0,80}| (?:on |the |its )*)\b(?:un)?enforceab(?:le|ility)\b|\b(?:is|are) (?:legally )?unenforceable\b/i;
const DISCLAIMED =
  /\b(?:not|never|no|nor|avoid|without|defer|escalate|refer|counsel|attorney|lawyer)\b|n['’]t\b/i;

export function* substanceChecks(
  context: LintContext,
  sections: Sections,
): Generator<ChecklistItem> {
  if (isReviewSkill(context)) {
    const rubric = rubricShortfall(context, sections);
    yield check("missing_rubric", "body", "Rates findings as Critical, Material or Minor", rubric);
  }
  const opinion = opinionShortfall(context, sections);
  yield check("enforceability_opinion", "body", "Gives no opinion on enforceability", opinion);
}

function isReviewSkill({ fields }: LintContext): boolean {
  return (
    fields.outputFormat === "issues_list" ||
    [...fields.tags, ...fields.name.split("-")].includes("review")
  );
}

function rubricShortfall(context: LintContext, sections: Sections): Shortfall | null {
  const inBody = [/\bcritical\b/i, /\bmaterial\b/i, /\bminor\b/i].every((word) =>
    word.test(context.body),
  );
  const inFile = context.files?.some(({ path }) =>
    /^references?\/.*(?:rubric|severity)/i.test(path),
  );
  if (inBody || inFile) return null;
  return {
    range: bodyStart(context),
    message:
      "Say what makes a finding Critical, Material or Minor, so that reviews are rated alike.",
    fix: insertAfter("workflow", SEVERITY_RUBRIC, "Add a rubric", context, sections),
  };
}

function opinionShortfall({ outline }: LintContext, sections: Sections): Shortfall | null {
  // These sections list what the skill must not do, often without a "not" on each line.
  const exempt = (["does_not_apply", "edge_cases", "limits"] as const).flatMap(
    (id) => sections.get(id) ?? [],
  );
  for (const { text, from } of outline.prose) {
    const match = /enforceab/i.test(text) ? OPINION.exec(text) : null;
    if (!match || DISCLAIMED.test(text)) continue;
    if (exempt.some((heading) => heading.from <= from && from < heading.sectionEnd)) continue;
    return {
      range: matchRange(match, from),
      message:
        "Have the skill flag unusual terms for an attorney, rather than say whether they are enforceable.",
    };
  }
  return null;
}
