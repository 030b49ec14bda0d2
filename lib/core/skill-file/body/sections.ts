export interface BodySection {
  id: "applies" | "does_not_apply" | "inputs" | "workflow" | "output" | "edge_cases" | "limits";
  heading: string;
  /** What to write there, for the author. */
  hint: string;
}

/** The conventional sections, in order. They follow an opening paragraph that has no heading. */
export const BODY_SECTIONS: readonly BodySection[] = [
  {
    id: "applies",
    heading: "When this skill applies",
    hint: "Name the documents and requests that this skill is meant for.",
  },
  {
    id: "does_not_apply",
    heading: "When this skill does not apply",
    hint: "Name the look-alike cases, and where to send them instead.",
  },
  {
    id: "inputs",
    heading: "Inputs",
    hint: "Say how each input changes the analysis, and what to assume without it.",
  },
  {
    id: "workflow",
    heading: "Workflow",
    hint: "Number the steps, as you would brief a new associate.",
  },
  { id: "output", heading: "Output", hint: "Lay out the answer, with the recommendation first." },
  {
    id: "edge_cases",
    heading: "Edge cases and refusals",
    hint: "Say when to stop, ask or decline.",
  },
  {
    id: "limits",
    heading: "What this skill does not do",
    hint: "List what is left to an attorney's judgment.",
  },
];

export const SEVERITY_RUBRIC = `## Severity

Give every finding one of three ratings.

- **Critical**: do not sign or proceed until a qualified attorney has looked at it. The exposure is severe or cannot be undone.
- **Material**: worth negotiating. It shifts real cost or risk, but the business could knowingly accept it.
- **Minor**: worth knowing about. Mention it briefly, and do not hold up the deal for it.

Rate what the wording would do in practice, not the worst that can be imagined. A routine document should rarely have a Critical finding.
`;

/** Other ways to head the same sections. Negative forms come first, as they contain the positive. */
const HEADING_PATTERNS: [BodySection["id"], RegExp][] = [
  ["does_not_apply", /\b(?:not|n't) (?:to )?(?:apply|use)\b|\bwhen not\b|n't (?:apply|use)\b/],
  [
    "limits",
    /(?:\bnot|n't) (?:do|cover)\b|\bout.of.scope\b|^(?:known |scope and )?limit(?:ation)?s$|\bnon-goals\b/,
  ],
  ["applies", /\bwhen\b.{0,30}\b(?:appl(?:y|ies)|use|used|activate)\b|^use when\b|^triggers?$/],
  ["edge_cases", /\bedge.cases?\b|\brefusals?\b|\bspecial cases\b/],
  ["inputs", /^(?:required |optional |the )?inputs?\b|^prerequisites$/],
  [
    "workflow",
    /\bworkflow\b|^(?:the )?(?:steps|process|procedure|instructions|method)$|^step 1\b|^how it works$/,
  ],
  [
    "output",
    /^(?:expected |the )?outputs?\b|\b(?:output|report|response) (?:format|structure|template)\b|^deliverables?$/,
  ],
];

/** Which conventional section a heading opens, however it is numbered or emphasised. */
export function sectionOf(title: string): BodySection["id"] | undefined {
  const words = title
    .slice(0, 120)
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[*_`#:]/g, "")
    .replace(/^\P{L}+/u, "")
    .trim();
  return HEADING_PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}
