import {
  fileRole,
  parseSkill,
  setBody,
  setField,
  type SkillFields,
  titleOf,
} from "@/lib/core/skill-file";
import { FIELDS } from "@/lib/core/skill-file/fields/field-table";
import type { SkillTexts } from "../shown-files";
import { layOut, layOutPlain } from "./lay-out";
import type { Layout } from "./units";

/** A stretch of the Word document. */
export interface Part {
  text: string;
  layout: Layout;
  /** For all its paragraphs, in place of their own. */
  wordStyle?: string;
  /** It stands for an input, a column or a file, which whoever deletes it means to remove. */
  namesSomething?: boolean;
  /** Missing for Deskbook's own words, where a change has nowhere to go. */
  home?: {
    /** As a comment's passage names it. */
    name: string;
    isMarkdown: boolean;
    store: (skill: SkillTexts, text: string) => SkillTexts;
  };
}

const HOW_TO_RETURN =
  "This is a skill from Deskbook: instructions that an AI model follows. Change it as you would any document, with Track Changes or without, and add comments where you like. Then send this file back to whoever gave it to you, and your changes become a suggestion for the skill’s owner. Words in {{double braces}} are filled in each time that it is used.";

/** The same skill always gives the same parts, which is what a returned file is compared with. */
export function partsOf({ source, files }: SkillTexts): Part[] {
  const { fields, body } = parseSkill(source);
  const storeBody = (skill: SkillTexts, text: string): SkillTexts => ({
    ...skill,
    source: setBody(skill.source, text),
  });
  const unshown = files.filter(({ text, path }) => text === undefined && fileRole(path) !== "test");
  return [
    {
      ...setting("title", titleOf(fields), (text) => text.replace(/\s+/g, " ")),
      wordStyle: "Title",
    },
    plain(HOW_TO_RETURN, "SmallPrint"),
    partName("When to use it"),
    setting("description", fields.description, (text) => text),
    ...inputParts(fields),
    ...columnParts(fields),
    partName("Instructions"),
    markdown(body, { name: "Instructions", isMarkdown: true, store: storeBody }),
    ...files.flatMap(({ path, text }) => (text === undefined ? [] : fileParts(path, text))),
    ...(unshown.length > 0
      ? [
          partName("Files that are not shown here"),
          plain(unshown.map(({ path }) => path).join("\n"), "SmallPrint"),
        ]
      : []),
  ];
}

function inputParts({ inputs }: SkillFields): Part[] {
  if (inputs.length === 0) return [];
  return [
    partName("What it asks for"),
    ...inputs.flatMap(({ name, required, choices, description = "" }, at) => {
      const traits = [required ? "required" : "optional", choices.join(", ")].filter(Boolean);
      return [
        entryName(`${name} (${traits.join(": ")})`),
        setting("inputs", description, (text, now) =>
          now.map((input, other) => (other === at ? { ...input, description: text } : input)),
        ),
      ];
    }),
  ];
}

function columnParts({ columns }: SkillFields): Part[] {
  if (columns.length === 0) return [];
  return [
    partName("What it asks of each document"),
    ...columns.flatMap(({ name, query }, at) => [
      entryName(name),
      setting("columns", query, (text, now) =>
        now.map((column, other) => (other === at ? { ...column, query: text } : column)),
      ),
    ]),
  ];
}

function fileParts(path: string, text: string): Part[] {
  const store = (skill: SkillTexts, changed: string): SkillTexts => ({
    ...skill,
    files: skill.files.map((file) => (file.path === path ? { path, text: changed } : file)),
  });
  return [
    { ...partName(`File: ${path}`), namesSomething: true },
    markdown(text, { name: `File: ${path}`, isMarkdown: true, store }),
  ];
}

function setting<Field extends keyof SkillFields>(
  field: Field,
  text: string,
  valueWith: (text: string, now: SkillFields[Field]) => SkillFields[Field],
): Part {
  function store(skill: SkillTexts, changed: string): SkillTexts {
    const value = valueWith(changed, parseSkill(skill.source).fields[field]);
    return { ...skill, source: setField(skill.source, field, value) };
  }
  const home = { name: `Setting: ${FIELDS[field].label}`, isMarkdown: false, store };
  return { ...plain(text), home };
}

function markdown(text: string, home: Part["home"]): Part {
  return { text, layout: layOut(text), home };
}

function partName(name: string): Part {
  return plain(name, "PartName");
}

function entryName(name: string): Part {
  return { ...plain(name, "EntryName"), namesSomething: true };
}

function plain(text: string, wordStyle?: string): Part {
  return { text, layout: layOutPlain(text), wordStyle };
}
