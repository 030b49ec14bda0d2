import { quotedList } from "@/lib/plain-text/wording";
import type { InputType, SkillInput } from "@/lib/skill-file";

/** `{{name}}`, or `{{name | type:setting=value:flag}}`. */
const VARIABLE = /\{\{\s*([^\s|{}]+)\s*(?:\|([^{}]*))?\}\}/g;

/** One part of a definition: it ends at a colon that is outside quotation marks and brackets. */
const SETTING = /(?:"(?:[^"\\]|\\.)*"|\[(?:"(?:[^"\\]|\\.)*"|[^"[\]])*\]|[^:])+/g;
const LONGEST_DEFINITION = 10_000;

/** Open WebUI fills these in without asking. */
const AUTOMATIC =
  /^(?:CLIPBOARD|CURRENT_(?:DATE|DATETIME|TIME|TIMEZONE|WEEKDAY)|USER_(?:AGE|BIO|BIRTH_DATE|EMAIL|GENDER|GROUPS|LANGUAGE|LOCATION|NAME))$/;

/** Turns a prompt's variables into inputs, and leaves a plain placeholder for each. */
export function convertVariables(prompt: string): {
  text: string;
  inputs: SkillInput[];
  warnings: string[];
} {
  const inputs = new Map<string, SkillInput>();
  const text = prompt.replace(VARIABLE, (variable, spelling: string, definition?: string) => {
    const name = spelling.replace(/[^\p{L}\p{N}_-]+/gu, "_");
    // Such as {{#each}} or {{prompt:end:100}}, which belong to some other template language.
    const foreign = definition === undefined && name !== spelling;
    if (foreign || variable.length > LONGEST_DEFINITION) return variable;
    if (definition !== undefined || !inputs.has(name)) inputs.set(name, toInput(name, definition));
    return `{{${name}}}`;
  });

  const automatic = [...inputs.keys()].filter((name) => AUTOMATIC.test(name));
  const warning = `Open WebUI filled in ${quotedList(automatic)} by itself. Here each is an input for the person who uses the skill.`;
  return { text, inputs: [...inputs.values()], warnings: automatic.length > 0 ? [warning] : [] };
}

function toInput(name: string, definition = ""): SkillInput {
  const settings = readSettings(definition);
  const choices = readChoices(settings.get("options") ?? "");
  return {
    name,
    required: settings.has("required") && settings.get("required") !== "false",
    type: choices.length > 0 ? "enum" : inputType(settings),
    description: settings.get("label") ?? settings.get("placeholder"),
    default: settings.get("default"),
    choices,
  };
}

function readSettings(definition: string): Map<string, string> {
  const parts = definition.match(SETTING) ?? [];
  return new Map(
    parts.map((part, index) => {
      const [key = "", ...value] = part.split("=");
      if (index === 0 && value.length === 0) return ["type", key.trim()];
      return [key.trim(), unquoted(value.join("="))];
    }),
  );
}

function readChoices(options: string): string[] {
  const items = options.replace(/^\[|\]$/g, "").match(/\s*"(?:[^"\\]|\\.)*"|\s*'[^']*'|[^,]+/g);
  return [...new Set(items?.map(unquoted))].filter((choice) => choice !== "");
}

function inputType(settings: ReadonlyMap<string, string>): InputType {
  const type = settings.get("type");
  if (type === "checkbox") return "boolean";
  if (type !== "number" && type !== "range") return "text";
  // There is no input type for fractions.
  const whole = ["step", "min", "max", "default"].every((key) =>
    /^-?\d*$/.test(settings.get(key) ?? ""),
  );
  return whole ? "integer" : "text";
}

function unquoted(value: string): string {
  const inner = /^(["'])(.*)\1$/s.exec(value.trim())?.[2];
  return inner?.replace(/\\(["\\])/g, "$1") ?? value.trim();
}
