import { counted, sayOfPages } from "../phrases";
import { checkAmounts } from "../recognised";
import type { Addition } from "./annotations";
import type { Condition, Page } from "./read-page";

export function noticesFor(pages: readonly Page[]): string[] {
  const where = (applies: (page: Page) => boolean): number[] =>
    pages.filter(applies).map(({ number }) => number);
  const inCondition = (sought: Condition): number[] =>
    where(({ condition }) => condition === sought);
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
    ...checkAmounts(inCondition("recognised")),
    ...sayOfPages(
      where(({ text }) => text.includes("\ufffd")),
      "has signs that could not be read, which are shown as \ufffd.",
      "have signs that could not be read, which are shown as \ufffd.",
    ),
  ];
  const additions = pages.flatMap((page) => page.additions);
  const count = (kind: Addition["kind"]): number =>
    additions.filter((addition) => addition.kind === kind).length;
  if (count("field") > 0)
    notices.push("Has form fields. Their values follow the text of each page.");
  if (count("comment") > 0)
    notices.push(`Has ${counted(count("comment"), "comment")}, which the model will see.`);
  if (count("edit") > 0) {
    notices.push(
      "Has strike-outs or insertions that were made in a PDF viewer. They are listed after each page, whose text is shown unchanged.",
    );
  }
  if (count("redaction") > 0) {
    notices.push(
      "Has redactions that were marked but never applied. The model will see the text under them.",
    );
  }
  return notices;
}
