import { FILE_ID, type InputValues, type Material, takesDocument } from "@/lib/core/prompt/inputs";
import type { SkillInput } from "@/lib/core/skill-file";

/** Without values for inputs that the skill no longer has, or for documents since removed. */
export function valuesFor(
  declared: SkillInput[],
  values: InputValues,
  { documents }: Material,
): InputValues {
  const kept = Object.entries(values).filter(([name, value]) => {
    const input = declared.find((candidate) => candidate.name === name);
    if (!input || value === "") return false;
    const namesFile = takesDocument(input) && FILE_ID.test(String(value));
    return !namesFile || documents.some(({ id }) => id === value);
  });
  return Object.fromEntries(kept);
}
