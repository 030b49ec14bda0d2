import type { Break, Nodes, Paragraph, Root } from "mdast";
import { SKIP, visit } from "unist-util-visit";

const LINE_BREAK = /<br\s*\/?>/i;

/**
 * A remark plugin for legal text, where markdown must not change what is said. Left alone, it
 * renumbers clauses 8, 10 and 12 as 8, 9 and 10, shows 2*3*4 as 234, and drops a line such as
 * "[Note]: important". It also obeys `<br>`, the only way to break a line in a table's cell.
 * A model reads a skill's numbers as they are typed, so there even a list of ones is left alone.
 */
export function asWritten({ isSkill = false } = {}): (
  tree: Root,
  file: { toString: () => string },
) => void {
  return (tree, file) => {
    const source = file.toString();
    const spelt = ({ position }: Nodes): string =>
      source.slice(position?.start.offset, position?.end.offset);
    const referenced = new Set<string>();
    visit(tree, (node) => {
      if (node.type.endsWith("Reference") && "identifier" in node) referenced.add(node.identifier);
    });

    visit(tree, (node, index = 0, parent) => {
      if (node.type === "list" && node.ordered) {
        const numbers = node.children.map((item) => parseInt(spelt(item)));
        // Numbering every item 1 is how some people ask for automatic numbers.
        if (!isSkill && numbers.every((number) => number === 1)) return;
        node.children.forEach(
          (item, at) => (item.data = { hProperties: { value: String(numbers[at]) } }),
        );
      }
      const { position } = node;
      if (parent && node.type === "html" && LINE_BREAK.test(node.value)) {
        parent.children[index] = { ...withBreaks(node.value), position };
        return SKIP;
      }
      const literal = { type: "text", value: spelt(node), position } as const;
      const isDefinition = node.type === "definition" || node.type === "footnoteDefinition";
      if (parent && isDefinition && !referenced.has(node.identifier)) {
        parent.children[index] = { type: "paragraph", children: [literal], position };
        return SKIP;
      }
      const before = source.charAt((position?.start.offset ?? 0) - 1);
      if (parent && node.type === "emphasis" && /[\p{N})%]/u.test(before)) {
        parent.children[index] = literal;
        return SKIP;
      }
    });
  };
}

/** The tag alone, or lines that the parser took for HTML because they start with one. */
function withBreaks(html: string): Break | Paragraph {
  const lines = html.split(LINE_BREAK).map((line) => line.trim());
  if (lines.every((line) => line === "")) return { type: "break" };
  return { type: "paragraph", children: [{ type: "text", value: lines.join("\n").trim() }] };
}
