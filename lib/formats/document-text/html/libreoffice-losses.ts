import type { Nodes, Root } from "hast";
import { select, selectAll } from "hast-util-select";
import { EXIT, visit } from "unist-util-visit";

const CITED_CLAUSE = /(?:section|clause|article|paragraph|§)s?\s*\d+\.\d/i;
/** In characters. An item of an agenda or a checklist is shorter. */
const SHORTEST_CLAUSE = 60;

/**
 * What a page that LibreOffice saved may have lost, so that it would be misread. Clause 8.2 is saved
 * as item 2 of an inner list. Tracked changes leave no trace, but a reviewer's comments do.
 */
export function lostByLibreOffice(page: Root): "flattenedNumbers" | "flattenedChanges" | undefined {
  let hasComments = false;
  visit(select("body", page) ?? page, "comment", () => {
    hasComments = true;
    return EXIT;
  });
  if (hasComments) return "flattenedChanges";
  return hasSubclauses(page) ? "flattenedNumbers" : undefined;
}

/** A plain inner list is saved just as they are, so only the words tell the two apart. */
function hasSubclauses(page: Root): boolean {
  const items = selectAll("ol ol:not([type]) > li", page);
  if (items.length === 0) return false;
  return (
    items.some((item) => wordsOf(item).length >= SHORTEST_CLAUSE) ||
    CITED_CLAUSE.test(wordsOf(page))
  );
}

function wordsOf(node: Nodes): string {
  let words = "";
  visit(node, "text", ({ value }) => void (words += value));
  return words.replace(/\s+/g, " ").trim();
}
