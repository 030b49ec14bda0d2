import { replaceFinding } from "@/lib/core/confidentiality/replace-finding";
import type { Finding, SkillText } from "@/lib/core/confidentiality/types";
import type { CaseDraft } from "./case-draft";

// The parts of a case that the confidentiality check reads, and can change.

export function caseTexts(draft: CaseDraft): SkillText[] {
  const texts: SkillText[] = [];
  mapTexts(draft, (label, text) => {
    texts.push({ label, text });
    return text;
  });
  return texts;
}

/** The finding must come from a check of this draft's `caseTexts`. */
export function withReplacement(draft: CaseDraft, finding: Finding, words: string): CaseDraft {
  const texts = caseTexts(draft).map(({ text }) => text);
  const rest = replaceFinding(texts, finding, words).values();
  return mapTexts(draft, (_label, text) => rest.next().value ?? text);
}

function mapTexts(draft: CaseDraft, visit: (label: string, text: string) => string): CaseDraft {
  const documents = [...draft.files, ...draft.documents.map(({ key }) => key)];
  const inputs = Object.entries(draft.inputs).map(([name, value]) => {
    if (typeof value !== "string" || documents.includes(value)) return [name, value];
    return [name, visit("Inputs", value)];
  });
  return {
    ...draft,
    name: visit("Name", draft.name),
    prompt: visit("Request", draft.prompt),
    inputs: Object.fromEntries(inputs) as CaseDraft["inputs"],
    documents: draft.documents.map(({ key, name, text }) => ({
      key,
      name: visit("A document’s name", name),
      text: visit(name, text),
    })),
    expected_output: visit("A good answer", draft.expected_output),
    assertions: draft.assertions.map((sentence) => visit("Checks", sentence)),
  };
}
