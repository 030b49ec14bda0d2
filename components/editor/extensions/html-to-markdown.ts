import type { Nodes, Root } from "mdast";
import rehypeParse from "rehype-parse";
import rehypeRemark from "rehype-remark";
import remarkGfm from "remark-gfm";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { cleanUp, isAllCode } from "./html/clean-up";
import { escapeText } from "./html/escape-text";
import { applyInlineStyles } from "./html/inline-styles";
import { rebuildLists } from "./html/lists";
import { simplifyTables } from "./html/tables";
import { tidyMarkdown } from "./html/tidy-markdown";
import { markWordNumbers } from "./html/word-numbers";

const UNFORMATTED = new Set(["root", "paragraph", "text", "break"]);

const reader = unified().use(rehypeParse).use(rehypeRemark);
const writer = unified()
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, {
    bullet: "-",
    handlers: { text: escapeText, break: () => "  \n" },
  });

/** Null when the HTML has no formatting worth keeping, so that its plain text is the better copy. */
export function htmlToMarkdown(html: string): string | null {
  const page = reader.parse(html);
  markWordNumbers(page);
  cleanUp(page);
  if (isAllCode(page)) return null;
  applyInlineStyles(page);
  const hasLists = rebuildLists(page);
  simplifyTables(page);

  const markdown = reader.runSync(page);
  tidyMarkdown(markdown);
  // Clause numbers leave no trace in the markdown's tree, but the plain text often lacks them.
  return hasLists || hasFormatting(markdown) ? write(markdown) : null;
}

function write(markdown: Root): string {
  // Two line breaks in a row are how many pages end a paragraph.
  return writer
    .stringify(markdown)
    .replace(/(?: {2}\n){2,}/g, "\n\n")
    .trim();
}

function hasFormatting(node: Nodes): boolean {
  return !UNFORMATTED.has(node.type) || ("children" in node && node.children.some(hasFormatting));
}
