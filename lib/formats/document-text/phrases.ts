import { count } from "@/lib/formats/plain-text/wording";

const MOST_RANGES = 12;

export function counted(amount: number, noun: string): string {
  return `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** On one line, and with the middle left out if it is long. */
export function excerpt(text: string, longest: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= longest) return line;
  // Whole words only, since half of an amount would read as another amount.
  const start = line.slice(0, longest / 2).replace(/\S*$/, "");
  const end = line.slice(-longest / 2).replace(/^\S*/, "");
  return start + end === "" ? `${line.slice(0, longest)}…` : `${start}…${end}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A sentence such as "Pages 2, 4 and 7 to 9 have no text.", or none if there are no pages. */
export function sayOfPages(pages: readonly number[], ofOne: string, ofSeveral: string): string[] {
  if (pages.length === 0) return [];
  const runs: number[][] = [];
  for (const page of pages) {
    const run = runs.at(-1);
    if (run?.at(-1) === page - 1) run.push(page);
    else runs.push([page]);
  }
  const names = runs
    .slice(0, MOST_RANGES)
    .flatMap((run) => (run.length > 2 ? [`${run[0]} to ${run.at(-1)}`] : run.map(String)));
  if (runs.length > MOST_RANGES) names.push(`${runs.slice(MOST_RANGES).flat().length} more`);
  const list = new Intl.ListFormat("en-GB").format(names);
  return [pages.length === 1 ? `Page ${list} ${ofOne}` : `Pages ${list} ${ofSeveral}`];
}
