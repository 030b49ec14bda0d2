import type { Delete, Emphasis, Nodes, Parent, RootContent, Strong, Text } from "mdast";

type Styled = Delete | Emphasis | Strong;

const DROPPED_WHEN_EMPTY = new Set([
  "paragraph",
  "heading",
  "blockquote",
  "link",
  "delete",
  "emphasis",
  "strong",
]);

/** What can stand just inside a mark, and the word that can stand just outside it. */
type Edge = Record<"spaces" | "punctuation" | "word", RegExp>;

const OPENING: Edge = { spaces: /^\s+/, punctuation: /^[\p{P}\p{S}]+\s*/u, word: /[\p{L}\p{N}]$/u };
const CLOSING: Edge = { spaces: /\s+$/, punctuation: /\s*[\p{P}\p{S}]+$/u, word: /^[\p{L}\p{N}]/u };

/** Reshapes what a document gave into what a person would have typed. */
export function tidyMarkdown(node: Nodes): void {
  if (!("children" in node)) return;
  const parent: Parent = node;
  if (node.type === "heading") {
    parent.children = parent.children.map((child) => (child.type === "break" ? text(" ") : child));
  }
  parent.children = joinNeighbours(parent.children);
  parent.children.forEach(tidyMarkdown);
  parent.children = joinNeighbours(parent.children.flatMap(withBareEdges).filter(hasContent));

  if (node.type === "paragraph" || node.type === "heading") trim(parent.children);
  if (node.type === "list") node.spread = false;
  if (node.type === "listItem") {
    node.spread = node.children.slice(1).some((child) => needsBlankLineBefore(child));
  }
}

/** Only a list that starts from 1, or has bullets, may follow a paragraph's last line directly. */
function needsBlankLineBefore(node: RootContent): boolean {
  return node.type !== "list" || (node.start ?? 1) !== 1;
}

/** Word cuts a phrase into many runs, which would otherwise come out as `**a****b**`. */
function joinNeighbours(nodes: RootContent[]): RootContent[] {
  const joined: RootContent[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    if (last?.type === "text" && node.type === "text") last.value += node.value;
    else if (isStyled(last) && isStyled(node) && last.type === node.type) {
      last.children.push(...node.children);
    } else joined.push(node);
  }
  return joined;
}

/** A mark is not read as one beside a space, or between punctuation and a letter. */
function withBareEdges(node: RootContent, index: number, siblings: RootContent[]): RootContent[] {
  if (!isStyled(node) && node.type !== "link") return [node];
  const freeEdge = (edge: Edge, inner?: RootContent, outer?: RootContent): Text => {
    const spaces = cut(inner, edge.spaces);
    const meetsWord = outer?.type === "text" && edge.word.test(outer.value);
    if (spaces !== "" || !meetsWord || node.type === "link") return text(spaces);
    if (node.type !== "delete") return text(cut(inner, edge.punctuation));
    // Moving punctuation out of a deletion would bring it back, so a space parts them instead.
    return text(inner?.type === "text" && !edge.punctuation.test(inner.value) ? "" : " ");
  };
  const before = freeEdge(OPENING, node.children[0], siblings[index - 1]);
  const after = freeEdge(CLOSING, node.children.at(-1), siblings[index + 1]);
  node.children = node.children.filter(hasContent);
  return [before, node, after];
}

function trim(nodes: RootContent[]): void {
  cut(nodes[0], OPENING.spaces);
  cut(nodes.at(-1), CLOSING.spaces);
}

/** Takes what matches out of a text node, and returns it. */
function cut(node: RootContent | undefined, edge: RegExp): string {
  if (node?.type !== "text") return "";
  const removed = edge.exec(node.value)?.[0] ?? "";
  node.value = node.value.replace(edge, "");
  return removed;
}

function hasContent(node: RootContent): boolean {
  if (node.type === "text") return node.value !== "";
  if (!DROPPED_WHEN_EMPTY.has(node.type) || !("children" in node)) return true;
  return node.children.some((child) => child.type !== "break" && hasContent(child));
}

function isStyled(node: RootContent | undefined): node is Styled {
  return node?.type === "delete" || node?.type === "emphasis" || node?.type === "strong";
}

function text(value: string): Text {
  return { type: "text", value };
}
