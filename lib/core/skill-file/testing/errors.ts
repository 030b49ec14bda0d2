import { lintSkill, parseSkill } from "..";

/** The codes of the errors that would keep a text from being saved. */
export function errorsIn(source: string): string[] {
  const errors = lintSkill(parseSkill(source)).filter(({ severity }) => severity === "error");
  return errors.map(({ code }) => code);
}
