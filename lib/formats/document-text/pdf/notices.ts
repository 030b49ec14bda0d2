import { counted } from "../phrases";
import type { Addition } from "./annotations";
import type { Condition, Page } from "./read-page";

const MOST_RANGES = 12;

/** What is said of one page, and of several. */
const CONDITIONS: [Condition, one: string, several: string][] = [
  [
    "scanned",
    "is a scanned image, so its text is missing.",
    "are scanned images, so their text is missing.",
  ],
  [
    "garbled",
    "has text that comes out as nonsense, so it is left out.",
    "have text that comes out as nonsense, so it is left out.",
  ],
  [
    "partial",
    "has characters that could not be read and are missing.",
    "have characters that could not be read and are missing.",
  ],
  ["damaged", "is damaged, so its text is missing.", "are damaged, so their text is missing."],
  ["blank", "has no text.", "have no text."],
  [
    "recognised",
    "was read from a scan by text recognition. Check its amounts against the page.",
    "were read from a scan by text recognition. Check their amounts against the pages.",
  ],
];

export function noticesFor(pages: readonly Page[]): string[] {
  const notices = CONDITIONS.flatMap(([condition, one, several]) => {
    const affected = pages.filter((page) => page.condition === condition);
    return affected.length === 0
      ? []
      : [`${namePages(affected)} ${affected.length === 1 ? one : several}`];
  });

  const unknownSigns = pages.filter(({ text }) => text.includes("\ufffd"));
  if (unknownSigns.length > 0) {
    notices.push(`${namePages(unknownSigns)}: signs that could not be read are shown as \ufffd.`);
  }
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

/** Such as "Pages 2, 4 and 7 to 9". */
function namePages(pages: readonly Page[]): string {
  const runs: number[][] = [];
  for (const { number } of pages) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  const names = runs
    .slice(0, MOST_RANGES)
    .flatMap((run) => (run.length > 2 ? [`${run[0]} to ${run.at(-1)}`] : run.map(String)));
  if (runs.length > MOST_RANGES) names.push(`${runs.slice(MOST_RANGES).flat().length} more`);
  return `${pages.length === 1 ? "Page" : "Pages"} ${new Intl.ListFormat("en-GB").format(names)}`;
}
