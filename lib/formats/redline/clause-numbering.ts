import { ListDefinitions, type ListPlace } from "../document-text/docx/numbering/definitions";
import { strongest, Styles } from "../document-text/docx/styles";
import { child, valueAt } from "../office/find";
import type { XmlNode } from "../office/xml";
import type { BodyText } from "./body-text";
import { element } from "./elements";
import type { Stamp } from "./paragraph-marks";
import type { WordPackage } from "./word-package";

/** Formats in which a list of its own, as "(a)" or a bullet, is part of a clause. */
const WITHIN_A_CLAUSE = /^(?:bullet|lowerLetter|lowerRoman)$/;
const NO_LIST = "0";
/** The properties that ECMA-376 puts before the numbering. Word insists on the order. */
const EARLIER = /^(?:pStyle|keepNext|keepLines|pageBreakBefore|framePr|widowControl)$/;

/**
 * The id of the list that numbers the main clauses, if the paragraph that ends at `end` is a
 * sub-clause. A new paragraph there would otherwise be the next sub-clause, under the wrong heading.
 */
export async function mainListAbove(
  file: WordPackage,
  { atoms }: BodyText,
  end: number,
): Promise<string | undefined> {
  const styles = new Styles((await file.read(/^styles$/))[0]?.root);
  const lists = new ListDefinitions((await file.read(/^numbering$/))[0]?.root, styles);
  const paragraphs = atoms.filter(({ node, from }) => node.name === "p" && from <= end);
  const numbered = paragraphs.map(({ node }) => {
    const properties = child(node, "pPr");
    return { properties, place: lists.placeOf(properties) };
  });
  const last = numbered.at(-1)?.place;
  if (!last || isMain(last)) return undefined;
  const main = numbered.findLast(({ place }) => place && isMain(place));
  return main && valueAt(strongest(styles.paragraphSets(main.properties), "numPr", "numId"));
}

/** Gives a new clause's first paragraph the next main number, and its others none, as tracked changes. */
export function numberAsMainClause(paragraphs: XmlNode[], listId: string, stamp: Stamp): void {
  paragraphs.forEach((paragraph, index) => {
    const properties = child(paragraph, "pPr");
    // A paragraph records one change of its formatting, and another's must not be written over.
    if (!properties || child(properties, "pPrChange")) return;
    const former = properties.children
      .filter(({ name }) => name !== "rPr" && name !== "sectPr")
      .map((one) => one.clone());
    properties.append(element("pPrChange", stamp(), [element("pPr", {}, former)]));

    for (const name of ["numPr", "ind"]) child(properties, name)?.remove();
    const numbering = element("numPr", {}, [
      element("ilvl", { val: "0" }),
      element("numId", { val: index === 0 ? listId : NO_LIST }),
    ]);
    const previous = properties.children.findLastIndex(({ name }) => EARLIER.test(name));
    properties.insert(previous + 1, [numbering]);
  });
}

function isMain({ list, depth }: ListPlace): boolean {
  return depth === 0 && !WITHIN_A_CLAUSE.test(list.levels[0]?.format ?? "");
}
