import type { StructuredParts } from "./output-formats/structured-parts";
import { fencedSkill } from "./prompt/fenced-skill";
import { splitSlashCommand } from "./prompt/slash";
import { composeSkill, parseSkill, slugify, withFloor } from "./skill-file";

const TITLE_LENGTH = 60;
const DESCRIPTION_LENGTH = 120;

type Answer = Omit<StructuredParts, "redline"> & { content: string };

/** The SKILL.md to start from, which keeps the tier of the answer's chat. */
export function skillFromAnswer(answer: Answer, question: string, floor?: number): string {
  return withFloor(sourceOf(inWords(answer), question), floor);
}

/** The skill that an answer contains, or else one with the answer as its body. */
function sourceOf(answer: string, question: string): string {
  const written = parseSkill(fencedSkill(answer) ?? answer);
  if (!written.problem && written.fields.name) return written.source;

  const lines = answer.split("\n", 200);
  const isHeading = (line: string): boolean => /^#{1,6} /.test(line);
  const opening =
    lines
      .filter((line) => !isHeading(line))
      .map(withoutMarkup)
      .find(hasWords) ?? "";
  const heading = lines.filter(isHeading).map(withoutMarkup).find(hasWords);
  const sentence = opening.split(/(?<=[.!?])\s/, 1)[0] ?? "";

  const title =
    shorten(heading ?? sentence.replace(/[.:]$/, ""), TITLE_LENGTH) || "Captured answer";
  const request = (splitSlashCommand(question)?.rest ?? question).trim().split("\n", 1)[0] ?? "";
  const description = `Use for requests such as “${shorten(request, DESCRIPTION_LENGTH) || title}”`;
  return composeSkill({ name: slugify(title), title, description, version: "1.0.0" }, answer);
}

/** A list of issues or of changes is stored as JSON, which nobody would want to edit. */
function inWords({ content, summary, issues, changes }: Answer): string {
  const items =
    issues?.flatMap(({ severity, title, description, recommendation }) => [
      `**[${severity}] ${title.replaceAll("**", "")}**`,
      description,
      recommendation && `Recommendation: ${recommendation}`,
    ]) ??
    changes?.flatMap(({ severity, reason, find, replace }) => [
      `**[${severity}]** ${reason}`,
      replace ? `Replace “${find}” with “${replace}”.` : `Delete “${find}”.`,
    ]);
  return items ? [summary, ...items].filter(Boolean).join("\n\n") : content;
}

function hasWords(line: string): boolean {
  return /\p{L}/u.test(line);
}

function withoutMarkup(line: string): string {
  return line
    .replace(/^```.*|^[\s#>|]*(?:[-*+] |\d+[.)] )?/, "")
    .replace(/[*`]/g, "")
    .trim();
}

/** At a word's end where there is one. */
function shorten(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  return characters
    .slice(0, length)
    .join("")
    .replace(/\s+\S*$/, "");
}
