import { child, childrenNamed, type MaybeNode, valueAt } from "@/lib/formats/office/find";
import type { XmlNode } from "@/lib/formats/office/xml";

/** A piece of an equation on one line, as signs and the nodes that go between them. */
export function spellEquation(node: XmlNode): (string | MaybeNode)[] | undefined {
  const part = (name: string): MaybeNode => child(node, name);
  const script = (sign: string, name: string): (string | MaybeNode)[] =>
    part(name)?.children.some((inner) => !inner.name.endsWith("Pr"))
      ? [`${sign}(`, part(name), ")"]
      : [];

  switch (node.name) {
    case "f":
      return ["((", part("num"), ")/(", part("den"), "))"];
    case "sSup":
    case "sSub":
    case "sSubSup":
      return [part("e"), ...script("_", "sub"), ...script("^", "sup")];
    case "rad":
      return ["√", ...script("_", "deg"), "(", part("e"), ")"];
    case "nary": {
      const sign = valueAt(node, "naryPr", "chr") ?? "∫";
      return [sign, ...script("_", "sub"), ...script("^", "sup"), "(", part("e"), ")"];
    }
    case "d": {
      const sign = (name: string, usual: string): string => valueAt(node, "dPr", name) ?? usual;
      const terms = childrenNamed(node, "e").flatMap((term) => [sign("sepChr", "|"), term]);
      return [sign("begChr", "("), ...terms.slice(1), sign("endChr", ")")];
    }
    case "eqArr":
    case "mr":
      return childrenNamed(node, "e").flatMap((term) => [term, "; "]);
    default:
      return undefined;
  }
}
