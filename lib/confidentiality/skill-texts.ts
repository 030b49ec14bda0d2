import {
  fileRole,
  parseSkill,
  setBody,
  setField,
  type SkillFields,
  type SkillInput,
  slugify,
} from "@/lib/skill-file";
import { replaceFinding } from "./replace-finding";
import type { Finding } from "./types";

/** A skill's folder. A file that is not text has null. */
export interface TextFolder<File extends { path: string; text: string | null }> {
  source: string;
  files: File[];
}

type AnyFile = { path: string; text: string | null };

/** One piece of a skill that can be checked and changed by itself. */
export interface SkillText {
  label: string;
  text: string;
  /** Whether a `{{placeholder}}` there is filled in when the skill runs. */
  takesInputs?: boolean;
}

type Visit = (piece: SkillText) => string;

/** Every piece, in a fixed order. The author's own name is the one field left out. */
export function textsOf(folder: TextFolder<AnyFile>): SkillText[] {
  const texts: SkillText[] = [];
  mapTexts(folder, (piece) => {
    texts.push(piece);
    return piece.text;
  });
  return texts;
}

/** `finding` must come from checking this folder's texts. */
export function withReplacement<File extends AnyFile>(
  folder: TextFolder<File>,
  finding: Finding,
  replacement: string,
): TextFolder<File> {
  return replaced(folder, finding, () => replacement);
}

/** Asks for it each time instead. Where no input is filled in, neutral words take its place. */
export function withInput<File extends AnyFile>(
  folder: TextFolder<File>,
  finding: Finding,
): TextFolder<File> {
  const { inputs } = parseSkill(folder.source).fields;
  const taken = new Set(inputs.map(({ name }) => name));
  let name = finding.inputName;
  for (let number = 2; taken.has(name); number += 1) name = `${finding.inputName}_${number}`;

  const changed = replaced(folder, finding, ({ takesInputs }) =>
    takesInputs ? `{{${name}}}` : finding.standIn,
  );
  const input: SkillInput = { name, required: true, type: "text", choices: [] };
  const kept = parseSkill(changed.source).fields.inputs;
  const all = [...kept, input].toSorted((a, b) => Number(b.required) - Number(a.required));
  return { ...changed, source: setField(changed.source, "inputs", all) };
}

function replaced<File extends AnyFile>(
  folder: TextFolder<File>,
  finding: Finding,
  replacementIn: (piece: SkillText) => string,
): TextFolder<File> {
  const parts = textsOf(folder).map(({ text }) => text);
  let index = -1;
  return mapTexts(folder, (piece) => {
    index += 1;
    if (finding.occurrences.every(({ part }) => part !== index)) return piece.text;
    return replaceFinding(parts, finding, replacementIn(piece))[index] ?? piece.text;
  });
}

/** Field by field, never in the raw YAML, where a bracket or a brace would change its meaning. */
function mapTexts<File extends AnyFile>(folder: TextFolder<File>, visit: Visit): TextFolder<File> {
  const { fields, body, problem } = parseSkill(folder.source);
  const files = (): File[] => folder.files.map((file) => mapFile(file, visit));
  if (problem) return { source: visit({ label: "Source", text: folder.source }), files: files() };

  let { source } = folder;
  for (const [field, value] of Object.entries(mapFields(fields, visit))) {
    const name = field as keyof SkillFields;
    if (JSON.stringify(value) !== JSON.stringify(fields[name]))
      source = setField(source, name, value);
  }
  const newBody = visit({ label: "Instructions", text: body, takesInputs: true });
  return { source: newBody === body ? source : setBody(source, newBody), files: files() };
}

function mapFields(fields: SkillFields, visit: Visit): Partial<SkillFields> {
  const one = (label: string, text: string): string => visit({ label, text });
  const slug = (label: string, text: string): string => asSlug(text, one(label, text));
  return {
    title: one("Name", fields.title),
    name: slug("Short name", fields.name),
    description: one("Description", fields.description),
    whenToUse: one("When to use it", fields.whenToUse),
    argumentHint: one("Hint", fields.argumentHint),
    category: one("Category", fields.category),
    tags: fields.tags.map((tag) => slug("Tags", tag)),
    triggerExamples: fields.triggerExamples.map((example) => one("Example requests", example)),
    inputs: fields.inputs.map((input) => ({
      ...input,
      description: input.description && one("Inputs", input.description),
      default: input.default && one("Inputs", input.default),
      choices: input.choices.map((choice) => one("Inputs", choice)),
    })),
    columns: fields.columns.map((column) => ({
      ...column,
      name: one("Columns", column.name),
      query: one("Columns", column.query),
    })),
  };
}

function mapFile<File extends AnyFile>(file: File, visit: Visit): File {
  const [, folder = "", stem = "", extension = ""] =
    /^(.*\/)?(.*?)(\.[^./]*)?$/.exec(file.path) ?? [];
  const path = folder + asSlug(stem, visit({ label: "A file’s name", text: stem })) + extension;
  const takesInputs = fileRole(file.path) === "always";
  return {
    ...file,
    path,
    text: file.text && visit({ label: file.path, text: file.text, takesInputs }),
  };
}

function asSlug(before: string, after: string): string {
  return after === before ? before : slugify(after);
}
