/** A line that starts as a speaker's turn would. Most such lines in a contract are not one. */
export interface Label {
  line: number;
  /** As written. */
  name: string;
  /** The name in lower case. */
  speaker: string;
  markup: "heading" | "bold" | "plain";
  /** What shows it to be a label: "said", a colon, a time, or only having the line to itself. */
  sign: "said" | "colon" | "time" | "alone";
  afterBlankLine: boolean;
  /** What follows it on the line. */
  rest: string;
}

const DATE = String.raw`(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\p{L}{3,9}\.? \d\d?,? \d{4}|\d\d? \p{L}{3,9} \d{4}|today|yesterday)`;
const CLOCK = String.raw`\d\d?:\d\d(?::\d\d(?:\.\d{1,6})?)?(?:\s?[ap]\.?m\.?)?(?:Z| UTC|[+-]\d\d:\d\d)?`;
const MOMENT = String.raw`(?:(?:${DATE}(?:,? | at |T))?${CLOCK}(?:,? ${DATE})?|${DATE})`;
const TIME = String.raw`(?:\[${MOMENT}\]|\(${MOMENT}\)|${MOMENT})`;
const MODEL = String.raw`\((?:gpt|o\d|claude|opus|sonnet|haiku|gemini)[\w .-]{0,24}\)`;
const BOLD = String.raw`(?:\*\*|__)`;
const SAID = "(?:said|responded|replied|asked|wrote|avez dit|a dit|hast gesagt|hat gesagt|dijo)";

const LABEL = new RegExp(
  [
    String.raw`^\s{0,3}(?<heading>#{1,6}\s)?(?:${TIME}(?:\s[-–—])?\s{1,3})?(?<bold>${BOLD})?`,
    String.raw`(?:\p{Extended_Pictographic}(?:\p{Extended_Pictographic}|\u200d|\ufe0f){0,6}\s)?`,
    String.raw`\[?(?<sent>sent by )?(?<name>\p{L}[\p{L}\p{M}\d.'’-]{0,24}(?:[ \u00a0][\p{L}\d][\p{L}\p{M}\d.'’-]{0,24}){0,3}?)\]?`,
    String.raw`(?:\s(?<said>${SAID}))?(?:\s${MODEL})?${BOLD}?`,
    String.raw`(?:,?\s{1,3}(?:[-–—·|]\s)?(?<time>${TIME}))?${BOLD}?`,
    String.raw`(?:\s?(?<colon>(?<!\d(?=:\d\d)):(?!//)|：)(?:${BOLD}(?=\s|$))?\s*|\s*$)`,
  ].join(""),
  "iu",
);
const FENCE = /^\s{0,3}(?:[^`~:]{1,40}:\**\s)?(`{3,}|~{3,})([^`]*)$/;

export function labelsIn(lines: string[]): Label[] {
  const fenced = fencedLines(lines);
  return lines.flatMap((text, line): Label[] => {
    const match = fenced[line] ? null : LABEL.exec(text);
    if (!match?.groups) return [];
    const { heading, bold, name = "", said, sent, time, colon } = match.groups;
    return [
      {
        line,
        name,
        speaker: name.toLowerCase().replace(/\s/g, " "),
        markup: heading ? "heading" : bold ? "bold" : "plain",
        sign: (said ?? sent) ? "said" : colon ? "colon" : time ? "time" : "alone",
        afterBlankLine: !lines[line - 1]?.trim(),
        rest: text.slice(match[0].length),
      },
    ];
  });
}

/** A fence that is never closed hides nothing, since an answer may have been cut short inside it. */
function fencedLines(lines: string[]): Uint8Array {
  const fenced = new Uint8Array(lines.length);
  let open: { line: number; marks: string } | undefined;
  for (const [line, text] of lines.entries()) {
    const [, marks, language = ""] = FENCE.exec(text) ?? [];
    if (!marks || (open && !marks.startsWith(open.marks))) continue;
    if (open && text.trim() === marks) {
      fenced.fill(1, open.line + 1, line);
      open = undefined;
    } else if (!open || language.trim()) open = { line, marks };
  }
  return fenced;
}
