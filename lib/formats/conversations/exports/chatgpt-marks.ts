import { list, parseOrNull, string } from "./json";

/** ChatGPT wraps citations and widgets in private-use characters: start, separators, end. */
const MARK = /( ?)\ue200([^\ue200\ue201]*)\ue201/g;
const SEPARATOR = "\ue202";
/** What is left of a mark when an answer was stopped inside it. */
const UNFINISHED_MARK = / ?\ue200[\w\ue202]*/g;
const OLDER_CITATION = / ?【[\d:]{1,12}†[^【】]{0,200}】/g;
const FENCE = /^:::(?:writing(\{[^\n]*\}|))?[ \t]*(?:\r?\n|$)/gm;
const HEADING = /[{ ](?:title|subject)="((?:\\.|[^"\\])+)"/;

/** An answer without its citation marks, but with the names and links that they stood for. */
export function withoutMarks(text: string): string {
  return withoutWritingFences(text)
    .replace(MARK, (_mark, space: string, body: string) => {
      const words = wordsOf(body.split(SEPARATOR));
      return words && space + words;
    })
    .replace(UNFINISHED_MARK, "")
    .replace(/[\ue201-\ue206]/g, "")
    .replace(OLDER_CITATION, "");
}

/** A draft that ChatGPT shows in a box is fenced. Its title or subject is part of what was written. */
function withoutWritingFences(text: string): string {
  let open = 0;
  return text.replace(FENCE, (fence, attributes?: string) => {
    if (attributes === undefined && open === 0) return fence;
    open += attributes === undefined ? -1 : 1;
    const heading = HEADING.exec(attributes ?? "")?.[1];
    return heading ? `**${heading.replaceAll('\\"', '"')}**\n\n` : "";
  });
}

function wordsOf([kind = "", first = "", second = ""]: string[]): string {
  if (kind.endsWith("entity")) return string(list(parseOrNull(first))[1]);
  if (kind !== "url" && kind !== "link_title") return "";
  return /^https?:/.test(second) ? `[${first}](${second})` : first;
}
