import { BODY_SECTIONS, type BodySection } from "../body/sections";
import type { LintContext } from "../lint/context";
import { bodyStart } from "../lint/places";
import { quoted } from "../text";
import type { ChecklistItem } from "../types";
import { check, type Shortfall } from "./check";
import { insertAfter, type Sections } from "./sections";

/** Many authors list the exclusions under "When this skill applies", without a heading of their own. */
const EXCLUSIONS =
  /^[*_]{0,2}(?:do not|don['’]t)[*_]{0,2} (?:apply|use)(?: this skill| it)?[*_]{0,2}(?::| when| if| to| for)/i;

const PREFACE = /^(?:purpose|overview|introduction|summary|why this skill exists)$/i;

export function* structureChecks(
  context: LintContext,
  sections: Sections,
): Generator<ChecklistItem> {
  yield check("missing_opening", "body", "Opens by saying what it does", openingShortfall(context));
  for (const section of BODY_SECTIONS) {
    if (section.id === "inputs" && context.fields.inputs.length === 0) continue;
    const label = `Has a section ${quoted(section.heading)}`;
    const unmet = sectionShortfall(context, section, sections);
    yield check(`missing_section_${section.id}`, "body", label, unmet);
  }
}

function openingShortfall(context: LintContext): Shortfall | null {
  const { headings, prose } = context.outline;
  // A title, or a heading such as "Purpose", may stand above the paragraph.
  const firstSection = headings.find(({ level, title }) => level > 1 && !PREFACE.test(title));
  const opening = prose.find(({ text }) => /\p{L}/u.test(text) && !text.startsWith("#"));
  if (opening && opening.from < (firstSection?.from ?? Infinity)) return null;
  return {
    range: bodyStart(context),
    message: "Open the instructions with a sentence or two on what the skill does.",
  };
}

function sectionShortfall(
  context: LintContext,
  section: BodySection,
  sections: Sections,
): Shortfall | null {
  const heading = sections.get(section.id);
  if (!heading) {
    if (
      section.id === "does_not_apply" &&
      context.outline.prose.some(({ text }) => EXCLUSIONS.test(text))
    )
      return null;
    return {
      range: bodyStart(context),
      message: `Add a section ${quoted(section.heading)}. ${section.hint}`,
      fix: insertAfter(section.id, `## ${section.heading}\n`, "Add the section", context, sections),
    };
  }
  if (context.source.slice(heading.to, heading.sectionEnd).trim() !== "") return null;
  return {
    code: "empty_section",
    range: heading,
    message: `Fill in this section. ${section.hint}`,
  };
}
