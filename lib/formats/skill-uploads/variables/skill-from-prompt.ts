import { setField, SkillEditError } from "@/lib/core/skill-file";
import { repairSkill } from "@/lib/core/skill-file/repair";
import { editBetween } from "@/lib/core/skill-file/repair/mend";
import { reportMends } from "@/lib/core/skill-file/repair/report";
import { quoted, quotedList } from "@/lib/formats/plain-text/wording";
import type { ReadSkill } from "../types";
import { Unreadable } from "../unreadable";
import { convertVariables } from "./convert-variables";

/** A prompt as a skill that asks for its variables. `compose` may give it its settings. */
export function skillFromPrompt(
  { path, name, text }: { path: string; name: string; text: string },
  compose: (prompt: string) => string = (prompt) => prompt,
): Pick<ReadSkill, "source" | "repairs" | "warnings"> {
  const { text: converted, inputs, warnings } = convertVariables(text);
  const { source, repairs } = repairSkill(compose(converted), { name });
  if (inputs.length === 0) return { source, repairs, warnings };

  const names = quotedList(inputs.map((input) => input.name));
  const message = `Made an input of each variable, for the person who uses the skill to fill in: ${names}.`;
  const edits = [editBetween(text, converted)];
  const conversion = reportMends(text, [{ code: "variables", message, edits }]);
  try {
    const withInputs = setField(source, "inputs", inputs);
    return { source: withInputs, repairs: [...repairs, ...conversion], warnings };
  } catch (error) {
    if (!(error instanceof SkillEditError)) throw error;
    throw new Unreadable(
      "skill_too_long",
      `${quoted(path)} has more variables and choices than a skill's settings can hold. Split it, or remove some.`,
    );
  }
}
