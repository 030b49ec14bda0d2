import type { PhrasingContent, Root, Text } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import { severityNamed } from "./severity";

// A citation's place in an answer is carried through the markdown parser as private-use characters.

const MARK = /(\ue000\d+\ue001|\[(?:critical|material|minor)\])/i;
const CITATION = /\ue000\d+\ue001/g;

/** An answer cannot forge a mark, since any such character of its own is replaced. */
export function withCitationMarks(answer: string, citations: { anchor: number }[]): string {
  let marked = answer.replace(/[\ue000\ue001]/g, "\ufffd");
  for (const [index, { anchor }] of [...citations.entries()].reverse()) {
    marked = `${marked.slice(0, anchor)}\ue000${index}\ue001${marked.slice(anchor)}`;
  }
  return marked.replace(/&#(?:x0*e00[01]|0*5734[45]);/gi, "\ufffd");
}

/** A remark plugin. It turns each mark and each severity tag into a `data` element that names it. */
export function withMarks(): (tree: Root) => void {
  return (tree) => {
    moveMarksOutOfCode(tree);
    visit(tree, "text", (node, index = 0, parent) => {
      const nodes = node.value.split(MARK).map((value, at): PhrasingContent => {
        if (at % 2 === 0) return { type: "text", value };
        const inner = value.slice(1, -1);
        const hProperties = value.startsWith("[")
          ? { severity: severityNamed(inner) }
          : { citation: inner };
        return { type: "emphasis", children: [], data: { hName: "data", hProperties } };
      });
      parent?.children.splice(index, 1, ...nodes);
      return [SKIP, index + nodes.length];
    });
  };
}

/** Code can hold only text, so its marks follow it. */
function moveMarksOutOfCode(tree: Root): void {
  visit(tree, (node, index = 0, parent) => {
    if (node.type !== "code" && node.type !== "inlineCode") return;
    const marks: Text = { type: "text", value: node.value.match(CITATION)?.join("") ?? "" };
    if (!marks.value) return;
    node.value = node.value.replace(CITATION, "");
    const next = node.type === "code" ? { type: "paragraph" as const, children: [marks] } : marks;
    parent?.children.splice(index + 1, 0, next);
  });
}
