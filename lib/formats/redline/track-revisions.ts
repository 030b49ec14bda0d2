import type { WordPackage } from "./word-package";
import { childNamed, elementsOf } from "./xml";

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
export function trackRevisions(file: WordPackage): void {
  const settings = file.partOrNew("settings");
  const { root } = settings;
  const present = childNamed(root, "trackRevisions");
  if (present) root.removeChild(present);
  const previous = elementsOf(root).findLast(({ localName }) => EARLIER.has(localName ?? ""));
  root.insertBefore(
    settings.create("trackRevisions"),
    previous ? previous.nextSibling : root.firstChild,
  );
}
