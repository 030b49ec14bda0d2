/** Offsets are UTF-16 code units into the SKILL.md text, as CodeMirror counts them. */
export interface TextRange {
  from: number;
  to: number;
}

export interface TextEdit extends TextRange {
  insert: string;
}

export type InputType = "text" | "document" | "enum" | "boolean" | "integer" | "structured";

export interface SkillInput {
  name: string;
  required: boolean;
  type: InputType;
  description?: string;
  /** As spelt in the source, whatever the input's type. */
  default?: string;
  choices: string[];
}

export interface SkillColumn {
  name: string;
  query: string;
  ensembleVerification?: boolean;
  minimumInferenceTier?: number;
}

/** The four frontmatter dialects as one model, with defaults applied. Absent text is "". */
export interface SkillFields {
  name: string;
  description: string;
  title: string;
  version: string;
  author: string;
  jurisdiction: string;
  category: string;
  license: string;
  compatibility: string;
  argumentHint: string;
  whenToUse: string;
  outputFormat: string;
  tags: string[];
  triggerExamples: string[];
  allowedTools: string[];
  toolUsage: string[];
  inputs: SkillInput[];
  columns: SkillColumn[];
  minimumInferenceTier: number | null;
  ensembleVerification: boolean;
  useOrganizationProfile: boolean;
  isOrganizationProfile: boolean;
  selfImprovement: boolean;
  disableModelInvocation: boolean;
  userInvocable: boolean;
  alwaysApply: boolean;
}

export type FieldName = keyof SkillFields;

/** The part of a skill that a diagnostic is about, so that a form can show it in place. */
export type SkillPart = FieldName | "frontmatter" | "body" | "files";

/** An error blocks saving a revision, a warning says what will go wrong, advice is optional. */
export type Severity = "error" | "warning" | "advice";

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
