import type { SkillInput } from "@/lib/core/skill-file";
import { automaticValueOf } from "@/lib/core/skill-file/body/automatic-values";
import { quotedList } from "@/lib/formats/plain-text/wording";
import { readField } from "./open-webui-field";

const VARIABLE = /\{\{([^{}]{1,10000})\}\}/g;

/** Words, and not such as `#each`, `"a": 1` or `prompt:end:100` of other template languages. */
const LABEL = /^[\p{L}\p{N}_][^:|"=<>\n]{0,100}(?::[^:|"=<>\n]{0,100})?$/u;

/** Open WebUI fills these in from the browser or the person's profile, which Deskbook cannot. */
const ONLY_IN_OPEN_WEBUI =
  /^(?:CLIPBOARD|USER_(?:AGE|BIO|BIRTH_DATE|GENDER|GROUPS|LANGUAGE|LOCATION))$/;

export interface ConvertedPrompt {
  text: string;
  inputs: SkillInput[];
  warnings: string[];
}

/**
 * Turns the variables of an Open WebUI or LibreChat prompt into inputs, and leaves a plain
 * placeholder for each. Those that are filled in at each use, such as the date, stay as they are.
 */
export function convertVariables(prompt: string): ConvertedPrompt {
  const inputs = new Map<string, SkillInput>();
  const defined = new Set<string>();

  const text = prompt.replace(VARIABLE, (variable, inner: string) => {
    const written = inner.trim();
    if (automaticValueOf(written)) return `{{${written}}}`;
    const definition = readChoice(written) ?? readOpenWebUiField(written);
    const input = definition ?? (LABEL.test(written) ? textInput(written) : null);
    if (!input) return variable;

    if (definition && defined.has(input.name)) {
      // One name for two lists of choices is two questions.
      const choices = input.choices.join("|");
      const isSame = choices === "" || choices === inputs.get(input.name)?.choices.join("|");
      if (isSame) return `{{${input.name}}}`;
      input.name = `${input.name}_${inputs.size + 1}`;
    }
    if (definition) defined.add(input.name);
    if (definition || !inputs.has(input.name)) inputs.set(input.name, input);
    return `{{${input.name}}}`;
  });

  const asked = [...inputs.keys()].filter((name) => ONLY_IN_OPEN_WEBUI.test(name));
  const warning = `Open WebUI filled in ${quotedList(asked)} by itself. Here each is an input for the person who uses the skill.`;
  return { text, inputs: [...inputs.values()], warnings: asked.length > 0 ? [warning] : [] };
}

/** LibreChat's `{{tone:formal|plain}}`. */
function readChoice(written: string): SkillInput | null {
  const [label = "", options = "", ...more] = written.split(":");
  if (more.length > 0 || !options.includes("|") || !LABEL.test(label)) return null;
  const choices = [...new Set(options.split("|").map((choice) => choice.trim()))].filter(Boolean);
  return choices.length > 0 ? { ...textInput(label), type: "enum", choices } : null;
}

/** Open WebUI's `{{side | select:options=["Buyer","Seller"]}}`. */
function readOpenWebUiField(written: string): SkillInput | null {
  const [label = "", ...definition] = written.split("|");
  if (definition.length === 0 || label.includes(":") || !LABEL.test(label)) return null;
  return readField(textInput(label).name, definition.join("|"));
}

function textInput(label: string): SkillInput {
  const name =
    label
      .normalize("NFC")
      .match(/[\p{L}\p{N}_-]+/gu)
      ?.join("_") ?? "";
  return { name, required: false, type: "text", choices: [] };
}
