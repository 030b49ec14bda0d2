import type { MaybeNode } from "@/lib/formats/office/find";
import { hasMark, type Piece } from "./marks";
import type { Setting } from "./numbering/number-fields";
import type { Story } from "./story";

/** Puts in the numbers of a paragraph's fields. They count on from the paragraph's own number. */
export function fillNumberFields(
  pieces: readonly Piece[],
  properties: MaybeNode,
  story: Story,
): Piece[] {
  const own = story.lists.placeOf(properties);
  story.numberFields.follow(own);
  let after: Setting["after"] = own && { place: own, goesDeeper: true };
  let hasField = false;

  return pieces.map((piece) => {
    const { numberField, marks } = piece;
    if (numberField === undefined) {
      // Fields side by side make 1)a), and fields with words between them make a) and b).
      if (after && hasField && piece.text.trim() !== "") after.goesDeeper = false;
      return piece;
    }
    const headingDepth = story.styles.headingDepth(properties);
    const place = story.numberFields.placeOf(numberField, { after, headingDepth });
    after = { place, goesDeeper: true };
    hasField = true;
    if (/^\s*LISTNUM\b(?!.*\\l)/i.test(numberField)) story.findings.add("fieldNumber");

    const accepted = hasMark(marks, "deleted") ? undefined : story.accepted.inField(place);
    const original = hasMark(marks, "inserted") ? undefined : story.original.inField(place);
    const number = accepted ?? original;
    if (number?.isApproximate) story.findings.add("unknownFormat");
    if (!accepted || !original || accepted.text === original.text) {
      return { text: number?.text ?? "", marks };
    }
    story.findings.add("renumbered");
    return { text: `${accepted.text} [formerly ${original.text}]`, marks };
  });
}
