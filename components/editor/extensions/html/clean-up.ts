import type { Element, Nodes, Root, RootContent } from "hast";
import { visit } from "unist-util-visit";
import { hasClass, isEmpty, isTag, styleOf, text, textOf } from "./elements";

const NOT_TEXT = [
  ...["head", "style", "script", "noscript", "template", "xml"],
  ...["img", "picture", "svg", "canvas", "video", "audio", "iframe", "object"],
  ...["button", "input", "select", "textarea"],
];
/** Word's margin comments, and the mark with which Word for the web ends each paragraph. */
const NOT_TEXT_CLASSES = ["MsoCommentReference", "MsoCommentText", "msocomanchor", "EOP"];

/** Removes what is not the document's own visible text, and gives headings their proper tags. */
export function cleanUp(page: Root): void {
  visit(page, (node) => {
    if (node.type === "root") node.children = node.children.filter(isKept);
    if (node.type === "element") {
      node.children = node.children.filter(isKept);
      retag(node);
    }
    if (node.type === "text") {
      node.value = node.value
        .replace(/[\u00a0\u202f]/g, " ")
        .replace(/[\0\u00ad\u200b\ufeff]/g, "");
    }
  });
}

/** A code editor colours its text with HTML, and only the plain copy has the indentation right. */
export function isAllCode(node: Nodes): boolean {
  if (node.type === "text") return isEmpty(node);
  if (node.type === "element") {
    const isEditor = isTag(node, "div") && styleOf(node, "white-space") === "pre";
    if (isEditor || isTag(node, "pre")) return true;
  }
  return !("children" in node) || node.children.every(isAllCode);
}

function isKept(node: RootContent): boolean {
  if (node.type !== "element") return node.type === "text";
  const isHidden =
    styleOf(node, "display") === "none" ||
    styleOf(node, "mso-hide") === "all" ||
    Boolean(node.properties.hidden);
  const isComments = styleOf(node, "mso-element") === "comment-list";
  return !(
    isHidden ||
    isComments ||
    isTag(node, ...NOT_TEXT) ||
    hasClass(node, ...NOT_TEXT_CLASSES)
  );
}

function retag(node: Element): void {
  const { role, ariaLevel, href } = node.properties;
  if (role === "heading") node.tagName = `h${/^[1-6]$/.test(String(ariaLevel)) ? ariaLevel : 2}`;
  else if (hasClass(node, "MsoTitle")) node.tagName = "h1";
  else if (isTag(node, "a")) {
    // Bookmarks and relative addresses lead nowhere once the text has left its document.
    if (!/^(?:https?:\/\/|mailto:)/i.test(String(href)) || isEmpty(node)) node.tagName = "span";
    delete node.properties.title;
  } else if (isTag(node, "sup") && /^\d+$/.test(textOf(node))) {
    // Otherwise $500 with a footnote 1 would read as $5001.
    node.children.unshift(text("^"));
  }
}
