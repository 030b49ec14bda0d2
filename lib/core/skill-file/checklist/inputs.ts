import { inputEntries, nameNode } from "../fields/entries";
import { fieldNode } from "../fields/locate";
import { valueRange } from "../lint/places";
import type { ParsedSkill } from "../parse-skill";
import { quoted } from "../text";
import type { ChecklistItem, SkillInput } from "../types";
import { check } from "./check";

const MAX_REQUIRED_INPUTS = 3;

/** Each conventional name, with what authors tend to write instead. */
const CONVENTIONAL_NAMES: [name: string, variants: RegExp][] = [
  ["document", /^(?:document|doc|contract|agreement|file)$/],
  ["perspective", /^(?:perspective|side|our_side|party_side|point_of_view|viewpoint)$/],
  ["regulatory_regime", /^(?:regulatory_regime|regime|regulation)$/],
  ["prior_agreements", /^(?:prior|previous|past)_(?:agreements?|contracts?)$/],
  ["audience", /^(?:audience|target_audience|reader|readers)$/],
  ["jurisdiction", /^(?:jurisdiction|country)$/],
];

export function* inputChecks(skill: ParsedSkill): Generator<ChecklistItem> {
  const entries = inputEntries(fieldNode(skill.yaml, "inputs")).map(({ node, value }) => {
    return { input: value, range: valueRange(nameNode(node) ?? node) };
  });
  if (entries.length === 0) return;

  const excess = entries.filter(({ input }) => input.required)[MAX_REQUIRED_INPUTS];
  const message =
    "Require only what the skill cannot do without, and make the other inputs optional.";
  const many = excess ? { range: excess.range, message } : null;
  yield check("many_required_inputs", "inputs", "Requires few inputs", many);

  const taken = new Set(entries.map(({ input }) => input.name));
  const [rename = null] = entries.flatMap(({ input, range }) => {
    const name = conventionalName(input);
    if (name === undefined || taken.has(name)) return [];
    const message = `Call ${quoted(input.name)} ${quoted(name)}, as other skills do, so that they can be used together.`;
    return { range, message };
  });
  yield check("unconventional_input_name", "inputs", "Uses the usual names for inputs", rename);
}

function conventionalName({ name }: SkillInput): string | undefined {
  const words = name.toLowerCase().replace(/[ -]/g, "_");
  return CONVENTIONAL_NAMES.find(([, variants]) => variants.test(words))?.[0];
}
