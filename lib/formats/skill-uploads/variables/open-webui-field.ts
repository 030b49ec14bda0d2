import type { InputType, SkillInput } from "@/lib/core/skill-file";

/** One part of a definition: it ends at a colon that is outside quotation marks and brackets. */
const SETTING = /(?:"(?:[^"\\]|\\.)*"|\[(?:"(?:[^"\\]|\\.)*"|[^"[\]])*\]|[^:])+/g;

const FIELD_TYPES =
  /^(?:text|textarea|select|number|checkbox|date|datetime-local|color|email|range|tel|time|url|month|map)$/;

/** An input from what follows the bar: `type:setting=value:flag`. Null if that is something else. */
export function readField(name: string, definition: string): SkillInput | null {
  // In a definition that went through Word, no straight mark is left.
  const straight = definition.includes('"') ? definition : definition.replace(/[“”]/g, '"');
  const settings = readSettings(straight);
  if (!FIELD_TYPES.test(settings.get("type") ?? "text")) return null;

  const choices = readChoices(settings.get("options") ?? "");
  const type = choices.length > 0 ? "enum" : inputType(settings);
  const required = settings.has("required") && settings.get("required") !== "false";
  // Open WebUI leaves nothing where an optional field was not filled in.
  const unfilled = type === "boolean" ? "false" : "";
  return {
    name,
    required,
    type,
    description: settings.get("label") ?? settings.get("placeholder"),
    default: settings.get("default") ?? (required ? undefined : unfilled),
    choices,
  };
}

function readSettings(definition: string): Map<string, string> {
  const parts = definition.match(SETTING) ?? [];
  return new Map(
    parts.map((part, index) => {
      const [key = "", ...value] = part.split("=");
      if (index === 0 && value.length === 0 && key.trim() !== "required")
        return ["type", key.trim()];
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
