import type { Element } from "@xmldom/xmldom";
import { childNamed, elementsOf, parentOf, type WordXml } from "./xml";

/**
 * Rewrites a link or a simple field as marks and a code round its text, which is the same thing to
 * Word. Only that form can be deleted as a tracked change: the other would outlive its text, and
 * fill itself in again. Returns the marks and the code.
 */
export function spellOutField(xml: WordXml, field: Element, links: Map<string, string>): Element[] {
  const mark = (fldCharType: string): Element => xml.create("fldChar", { fldCharType });
  const [begin, end] = [mark("begin"), mark("end")];
  const code = field.localName === "hyperlink" ? linkCode(xml, field, links) : null;
  const opening = [begin, xml.text("instrText", code ?? xml.get(field, "instr") ?? "")];
  opening.push(mark("separate"));

  for (const name of ["fldLock", "dirty"]) {
    const value = xml.get(field, name);
    if (value) xml.set(begin, name, value);
  }
  const data = childNamed(field, "fldData");
  if (data) begin.appendChild(data);

  const inRun = (node: Element): Element => xml.create("r", {}, [node]);
  const parent = parentOf(field);
  for (const node of [...opening.map(inRun), ...elementsOf(field), inRun(end)])
    parent.insertBefore(node, field);
  parent.removeChild(field);
  return [...opening, end];
}

function linkCode(xml: WordXml, link: Element, links: Map<string, string>): string {
  const id = [...link.attributes].find(({ localName }) => localName === "id")?.value;
  const parts = [
    ["", links.get(id ?? "")],
    ["\\l ", xml.get(link, "anchor")],
    ["\\o ", xml.get(link, "tooltip")],
    ["\\t ", xml.get(link, "tgtFrame")],
  ];
  const given = parts.flatMap(([flag, value]) =>
    value ? `${flag}"${value.replace(/["\\]/g, "\\$&")}"` : [],
  );
  return ` HYPERLINK ${given.join(" ")} `;
}
