import type { Diagnostic, Fix, Severity, SkillPart, TextRange } from "./types";

type Report = (
  code: string,
  field: SkillPart,
  range: TextRange,
  message: string,
  fix?: Fix,
) => Diagnostic;

function reporter(severity: Severity): Report {
  return (code, field, { from, to }, message, fix) => {
    return { code, severity, range: { from, to }, field, message, ...(fix && { fix }) };
  };
}

export const error = reporter("error");
export const warning = reporter("warning");
export const advice = reporter("advice");

export function replaceWith(label: string, { from, to }: TextRange, insert: string): Fix {
  return { label, edits: [{ from, to, insert }] };
}

export function insertAt(label: string, offset: number, insert: string): Fix {
  return replaceWith(label, { from: offset, to: offset }, insert);
}
