import type { Root } from "mdast";
import remarkGfm from "remark-gfm";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { escapeText } from "./escape-text";
import { tidyMarkdown } from "./tidy-markdown";

const writer = unified()
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, {
    bullet: "-",
    handlers: {
      text: escapeText,
      break: (_node, _parent, { stack }) => (stack.includes("tableCell") ? "<br>" : "  \n"),
    },
  });

/** Writes a tree as a person would have typed it, with few escapes. It tidies the tree in place. */
export function writeMarkdown(tree: Root): string {
  tidyMarkdown(tree);
  // Two line breaks in a row are how many documents end a paragraph.
  return writer
    .stringify(tree)
    .replace(/(?: {2}\n){2,}/g, "\n\n")
    .trim();
}
