import fc from "fast-check";
import { composePlaybook } from "./compose-playbook";

export const SAMPLE = composePlaybook("Sample playbook", [
  {
    topic: "Term",
    preferred: "Two years.",
    fallbacks: ["Three years.", "Five years."],
    guidance: "Never say that five will do.",
    external_note: "Two years is usual.",
    required: true,
  },
  { topic: "Governing law", preferred: "England." },
  { topic: "Term", unacceptable: "No end date." },
]);

const PIECES = [
  ...["word", "12", "é", "契約", " ", " ", "  ", "\t", "\n", "\n", "\n\n", "\r\n", ":", "$1,000"],
  ...["*", "**", "_", "__", "|", "\\", "`", "```", "~~~", "#", "### ", "> ", "- ", "* ", "1. "],
  ...["---", "===", "<br>", "<!--", "<div>", "&amp;", "[a](b)", "[a]: b", "{{x}}", "(a) "],
  ...["- **Fallback 1:** ", "**Rule ID:** ", "Preferred position: ", "- Required: "],
];

export const anyText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 12 })
  .map((pieces) => pieces.join(""));
