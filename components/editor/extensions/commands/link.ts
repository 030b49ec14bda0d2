import { EditorSelection, type EditorState, type SelectionRange } from "@codemirror/state";
import type { TextRange } from "@/lib/core/skill-file";
import { editCommand } from "./command";
import { beforeLineBreak, contains, phrasesIn, spansOnLine } from "./inline";

const SAMPLE_TEXT = "link text";
const SAMPLE_ADDRESS = "https://";

/** Makes the selection or word a link, and selects the part that is still to be typed. */
export const insertLink = editCommand((state, range) => {
  const existing = addressOfLinkAround(state, range);
  if (existing) return { range: existing };

  const cursor = beforeLineBreak(state, range.from);
  const target = range.empty ? (state.wordAt(cursor) ?? range) : range;
  const { from, to } = phrasesIn(state, target)[0] ?? { from: cursor, to: cursor };
  const selected = state.sliceDoc(from, to);
  const isAddress = /^(?:https?:\/\/|mailto:)\S+$/.test(selected);
  const needsText = isAddress || selected === "";

  const text = needsText ? SAMPLE_TEXT : selected;
  const address = isAddress ? selected : SAMPLE_ADDRESS;
  const start = from + (needsText ? "[" : `[${text}](`).length;
  return {
    changes: { from, to, insert: `[${text}](${address})` },
    range: EditorSelection.range(start, start + (needsText ? text : address).length),
  };
});

function addressOfLinkAround(state: EditorState, range: TextRange): SelectionRange | undefined {
  const link = spansOnLine(state, range.from).find(
    (span) => span.name === "Link" && contains(span, range),
  );
  if (!link) return undefined;
  // Bracketed words such as [Party] parse as links too, but have no address.
  const opening = state.sliceDoc(link.from, link.to).lastIndexOf("](");
  if (opening === -1) return undefined;
  return EditorSelection.range(link.from + opening + "](".length, link.to - ")".length);
}
