import type { Root } from "hast";
import { select } from "hast-util-select";
import { EXIT, visit } from "unist-util-visit";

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
  return select("ol ol:not([type]) > li", page) ? "flattenedNumbers" : undefined;
}
