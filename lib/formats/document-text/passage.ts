import type { DocumentLocation } from "./types";

/** Some text that can be stored, with locations counted from its own start. */
export interface Passage {
  text: string;
  locations: DocumentLocation[];
}

export function passage(text: string, label?: string): Passage {
  const locations = label === undefined ? [] : [{ start: 0, label: storable(label) }];
  return { text: storable(text), locations };
}

/** Empty passages are left out. */
export function joinPassages(parts: readonly Passage[], separator: string): Passage {
  const joined: Passage = { text: "", locations: [] };
  for (const { text, locations } of parts) {
    if (text === "") continue;
    if (joined.text !== "") joined.text += separator;
    for (const { start, label } of locations) {
      joined.locations.push({ start: joined.text.length + start, label });
    }
    joined.text += text;
  }
  return joined;
}

export function enclose(before: string, inner: Passage, after: string): Passage {
  return joinPassages([passage(before), inner, passage(after)], "");
}

/** PostgreSQL refuses NUL and lone surrogates. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").toWellFormed();
}
