import type { Mark } from "../docx/marks";
import { counted, sayOfPages } from "../phrases";
import type { Addition } from "./annotations";
import type { Condition, Page } from "./read-page";

export interface WrittenPage extends Page {
  text: string;
  marks: ReadonlySet<Mark["kind"]>;
}

export function noticesFor(pages: readonly WrittenPage[]): string[] {
  const where = (applies: (page: WrittenPage) => boolean): number[] =>
    pages.filter(applies).map(({ number }) => number);
  const inCondition = (sought: Condition): number[] =>
    where(({ condition }) => condition === sought);
  const having = (kind: Mark["kind"], what: string): string[] =>
    sayOfPages(
      where(({ marks }) => marks.has(kind)),
      `has ${what}`,
      `have ${what}`,
    );
  const notices = [
    ...sayOfPages(
      inCondition("partial"),
      "has characters that could not be read and are missing.",
      "have characters that could not be read and are missing.",
    ),
    ...sayOfPages(
      inCondition("damaged"),
      "is damaged, so its text is missing.",
      "are damaged, so their text is missing.",
    ),
    ...sayOfPages(inCondition("blank"), "has no text.", "have no text."),
    ...sayOfPages(
      where(({ text }) => text.includes("\ufffd")),
      "has signs that could not be read, which are shown as \ufffd.",
      "have signs that could not be read, which are shown as \ufffd.",
    ),
    ...having("struck through", "text that is struck through, and is marked so."),
    ...having(
      "underlined",
      "underlined text that may be a redline’s insertion, and is marked as underlined.",
    ),
    ...having(
      "redacted",
      "blacked-out or covered text. The model sees [redacted] in its place, but the words may still be in the file.",
    ),
    ...having("hidden", "hidden text, which the model will see marked as hidden."),
  ];
  const additions = pages.flatMap((page) => page.additions);
  const count = (kind: Addition["kind"]): number =>
    additions.filter((addition) => addition.kind === kind).length;
  if (count("field") > 0)
    notices.push("Has form fields. Their names and values are listed after each page.");
  if (count("comment") > 0)
    notices.push(`Has ${counted(count("comment"), "comment")}, which the model will see.`);
  if (count("insertion") > 0) {
    notices.push("Has insertions that were made in a PDF viewer. They are listed after each page.");
  }
  return notices;
}
