import { child } from "../office/find";
import { element } from "./elements";
import type { WordPackage } from "./word-package";

/** The settings that ECMA-376 puts before this one, in CT_Settings. Word insists on the order. */
const EARLIER = new Set(
  `writeProtection view zoom removePersonalInformation removeDateAndTime doNotDisplayPageBoundaries
  displayBackgroundShape printPostScriptOverText printFractionalCharacterWidth printFormsData
  embedTrueTypeFonts embedSystemFonts saveSubsetFonts saveFormsData mirrorMargins
  alignBordersAndEdges bordersDoNotSurroundHeader bordersDoNotSurroundFooter gutterAtTop
  hideSpellingErrors hideGrammaticalErrors activeWritingStyle proofState formsDesign
  attachedTemplate linkStyles stylePaneFormatFilter stylePaneSortMethod documentType mailMerge
  revisionView`.split(/\s+/),
);

/** Turns Track Changes on, so that what is typed into the redline by hand is marked too. */
export async function trackRevisions(file: WordPackage): Promise<void> {
  const settings = await file.editOrAdd("settings");
  child(settings, "trackRevisions")?.remove();
  const previous = settings.children.findLastIndex(({ name }) => EARLIER.has(name));
  settings.insert(previous + 1, [element("trackRevisions")]);
}
