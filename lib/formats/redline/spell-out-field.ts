import { child } from "../office/find";
import type { XmlNode } from "../office/xml";
import { element, textElement } from "./elements";

/**
 * Rewrites a link or a simple field as marks and a code round its text, which is the same thing to
 * Word. Only that form can be deleted as a tracked change: the other would outlive its text, and
 * fill itself in again. Returns the marks and the code.
 */
export function spellOutField(field: XmlNode, links: Map<string, string>): XmlNode[] {
  const mark = (fldCharType: string): XmlNode => element("fldChar", { fldCharType });
  const [begin, end] = [mark("begin"), mark("end")];
  const code = field.name === "hyperlink" ? linkCode(field, links) : null;
  const opening = [begin, textElement("instrText", code ?? field.attributes.instr ?? "")];
  opening.push(mark("separate"));

  for (const name of ["fldLock", "dirty"]) {
    const value = field.attributes[name];
    if (value) begin.written[`w:${name}`] = value;
  }
  const data = child(field, "fldData");
  if (data) begin.append(data);

  const inRun = (node: XmlNode): XmlNode => element("r", {}, [node]);
  field.before(...opening.map(inRun), ...field.children, inRun(end)).remove();
  return [...opening, end];
}

function linkCode(link: XmlNode, links: Map<string, string>): string {
  const { id = "", anchor, tooltip, tgtFrame } = link.attributes;
  const parts = [
    ["", links.get(id)],
    ["\\l ", anchor],
    ["\\o ", tooltip],
    ["\\t ", tgtFrame],
  ];
  const given = parts.flatMap(([flag, value]) =>
    value ? `${flag}"${value.replace(/["\\]/g, "\\$&")}"` : [],
  );
  return ` HYPERLINK ${given.join(" ")} `;
}
