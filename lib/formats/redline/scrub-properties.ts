import { child, textWithin } from "../office/find";
import { listingName } from "../office/package";
import type { WordPackage } from "./word-package";

/** The parts that Word shows under File, Info. */
const PROPERTIES = /^(?:core|extended|custom)-?properties$/i;
/** Counts, and the program that wrote the file, which Word fills in again. */
const SAYS_NOTHING =
  /^(?:Pages|Words|Characters(?:WithSpaces)?|Lines|Paragraphs|Application|AppVersion|DocSecurity|language)$/;
/** A firm's mail filter may rely on a sensitivity label, so that stays, without who set it. */
const SENSITIVITY_LABEL = /^MSIP_Label_(?!.*_(?:Owner|SetBy)$)/;

/**
 * Removes what a file says about where it has been: who wrote and saved it, its title, the firm's
 * matter number, its template's path. One that the text shows stays, since Word refills such text.
 */
export async function scrubProperties(file: WordPackage): Promise<void> {
  const onThePage = [file.main, ...(await file.read(/^(?:header|footer|footnotes|endnotes)$/))];
  const shown = onThePage.map(({ root }) => textWithin(root)).join("\n");
  for (const { name, root } of await file.read(PROPERTIES, file.top)) {
    file.edit(name, root).children = root.children.filter((property) => {
      const value = textWithin(property).trim();
      return (
        SAYS_NOTHING.test(property.name) ||
        SENSITIVITY_LABEL.test(property.attributes.name ?? "") ||
        (value !== "" && shown.includes(value))
      );
    });
  }

  for (const settings of await file.read(/^settings$/)) {
    child(file.editText(settings), "attachedTemplate")?.remove();
    if (!settings.listing) continue;
    file.edit(listingName(settings.name), settings.listing);
    for (const { type, node } of settings.relationships) {
      if (type === "attachedTemplate") node.remove();
    }
  }
}
