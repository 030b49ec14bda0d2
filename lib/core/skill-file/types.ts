import { z } from "zod";
import type { FieldName, SkillFields } from "./fields/field-table";

// Import only types from here in code that the browser runs, which has no need of zod.

/** Offsets are UTF-16 code units into the SKILL.md text, as CodeMirror counts them. */
export interface TextRange {
  from: number;
  to: number;
}

export interface TextEdit extends TextRange {
  insert: string;
}

export const skillInput = z.object({
  name: z.string(),
  required: z.boolean(),
  type: z.enum(["text", "document", "enum", "boolean", "integer", "structured"]),
  description: z.string().optional(),
  default: z.string().optional().describe("As spelt in the source, whatever the input's type."),
  choices: z.array(z.string()),
});

export type SkillInput = z.output<typeof skillInput>;

export type InputType = SkillInput["type"];

export interface SkillColumn {
  name: string;
  query: string;
  ensembleVerification?: boolean;
  minimumInferenceTier?: number;
}

export type { FieldName, SkillFields };

/** The part of a skill that a diagnostic is about, so that a form can show it in place. */
export type SkillPart = FieldName | "frontmatter" | "body" | "files";

/** An error blocks saving a revision, a warning says what will go wrong, advice is optional. */
export const severity = z.enum(["error", "warning", "advice"]);

export type Severity = z.output<typeof severity>;

export interface Fix {
  label: string;
  edits: TextEdit[];
}

export interface Diagnostic {
  code: string;
  severity: Severity;
  range: TextRange;
  field: SkillPart;
  message: string;
  fix?: Fix;
}

/** What the linter needs to know about a file beside SKILL.md. */
export interface SkillFileInfo {
  path: string;
  /** In bytes. */
  size: number;
}

/** One line of the authoring checklist. `code` is that of the advice given until it is done. */
export interface ChecklistItem {
  code: string;
  label: string;
  /** What is still to do, or null when the item is done. */
  advice: Diagnostic | null;
  field: SkillPart;
}

/** A file is sent with every use, read on request, read only if named, or, if a test, never sent. */
export type FileRole = "always" | "on-request" | "example" | "test" | "other";

export const textChange = z.object({ before: z.string(), after: z.string() });

export type TextChange = z.output<typeof textChange>;

export const sourceChangesSchema = z.object({
  fields: z.array(textChange.extend({ label: z.string() })).describe("In plain words."),
  frontmatter: textChange.describe("As written, with comments and keys that no field shows."),
  body: textChange,
});

export type SourceChanges = z.output<typeof sourceChangesSchema>;

export const repair = z.object({
  code: z.string(),
  message: z.string().describe("What was done, in plain words."),
  before: z.string().describe("The lines that changed. Empty, like after, with nothing to show."),
  after: z.string(),
});

export type Repair = z.output<typeof repair>;
