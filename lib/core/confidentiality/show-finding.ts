import type { ShownFinding } from "./shown-finding";
import { after, before } from "./text";
import type { Finding, SkillText } from "./types";

const PLACES_SHOWN = 3;
const CONTEXT = 45;
/** A copied passage may be a whole document. */
const LONGEST_SHOWN = 500;

export function shownText({ text }: Pick<Finding, "text">): string {
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN).toWellFormed()}…` : text;
}

/** A finding for a person to read. Only the first `changeable` parts can take a replacement. */
export function showFinding(
  finding: Finding,
  parts: SkillText[],
  changeable = parts.length,
): ShownFinding {
  const { kind, occurrences } = finding;
  const fixed = occurrences.filter(({ part }) => part >= changeable);
  const free = occurrences.filter(({ part }) => part < changeable);
  return {
    kind,
    text: shownText(finding),
    count: occurrences.length,
    places: occurrences.slice(0, PLACES_SHOWN).map(({ part, from, to }) => {
      const { label = "", text = "" } = parts[part] ?? {};
      const [lead, rest] = [before(text, from, CONTEXT), after(text, to, CONTEXT)];
      return {
        label,
        // Cut at a space, where there is one near.
        before: from > CONTEXT ? `…${lead.replace(/^\S{0,15}\s/, "").toWellFormed()}` : lead,
        text: shownText({ text: text.slice(from, to) }),
        after:
          text.length > to + CONTEXT ? `${rest.replace(/\s\S{0,15}$/, "").toWellFormed()}…` : rest,
      };
    }),
    fixed_in: [...new Set(fixed.map(({ part }) => parts[part]?.label ?? ""))],
    stand_in: free.length > 0 ? finding.standIn : null,
    can_be_input: free.some(({ part }) => parts[part]?.takesInputs),
  };
}
