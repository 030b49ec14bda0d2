import type { EditorState, Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { outlineOf } from "@/lib/core/skill-file/body/outline";
import { pasteThenConvert, pendingPastes } from "./pending-paste";

/** False for a position that takes plain text only. */
type AppliesAt = (pos: number) => boolean;

/** Turns formatted text from Word, Google Docs or a web page into markdown as it is pasted. */
export function richPaste(appliesAt: AppliesAt = () => true): Extension {
  return [
    pendingPastes,
    EditorView.clipboardInputFilter.of(cleanPastedText),
    EditorView.domEventHandlers({
      paste({ clipboardData }, view) {
        const html = clipboardData?.getData("text/html") ?? "";
        const text = cleanPastedText(clipboardData?.getData("text/plain") ?? "");
        if (html === "" || !mayConvert(view.state, text, appliesAt)) return false;
        void pasteThenConvert(view, text, async () => {
          const { htmlToMarkdown } = await import("./html-to-markdown");
          return htmlToMarkdown(html);
        });
        return true;
      },
    }),
  ];
}

function cleanPastedText(text: string): string {
  return text.replaceAll("\0", "").replace(/\r\n?/g, "\n");
}

/** What can be told without the converter, which has the last word on the HTML itself. */
export function mayConvert(state: EditorState, text: string, appliesAt: AppliesAt): boolean {
  const { ranges, main } = state.selection;
  if (state.readOnly || ranges.length > 1 || text === "") return false;
  const isSkillFile = text.trimStart().startsWith("---");
  return !isSkillFile && appliesAt(main.from) && !isInCodeFence(state, main.from);
}

/** Reads the text, because the syntax tree of a long document may not have reached `pos`. */
function isInCodeFence(state: EditorState, pos: number): boolean {
  return outlineOf(state.sliceDoc(0, pos), { from: 0, to: pos }).end < pos;
}
