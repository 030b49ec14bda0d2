import type { Element } from "@xmldom/xmldom";
import type { WordPackage } from "./word-package";
import { childNamed, elementsOf, parentOf } from "./xml";

/** Counts, and the program that wrote the file, which Word fills in again. */
const SAYS_NOTHING =
  /^(?:Pages|Words|Characters(?:WithSpaces)?|Lines|Paragraphs|Application|AppVersion|DocSecurity|language)$/;
/** A firm's mail filter may rely on a sensitivity label, so that stays, without who set it. */
const SENSITIVITY_LABEL = /^MSIP_Label_(?!.*_(?:Owner|SetBy)$)/;

/**
 * Removes what a file says about where it has been: who wrote and saved it, its title, the firm's
 * matter number, its template's path. One that the text shows stays, since Word refills such text.
 */
export function scrubProperties(file: WordPackage): void {
  const shown = file.shownText();
  for (const property of file.properties().flatMap(elementsOf)) {
    const value = property.textContent?.trim() ?? "";
    const stays =
      SAYS_NOTHING.test(property.localName ?? "") ||
      SENSITIVITY_LABEL.test(property.getAttribute("name") ?? "") ||
      (value !== "" && shown.includes(value));
    if (!stays) remove(property);
  }

  const settings = file.settings();
  const template = childNamed(settings?.root, "attachedTemplate");
  if (!settings || !template) return;
  remove(template);
  elementsOf(settings.relationships())
    .filter((link) => link.getAttribute("Type")?.endsWith("/attachedTemplate"))
    .forEach(remove);
}

function remove(element: Element): void {
  parentOf(element).removeChild(element);
}
