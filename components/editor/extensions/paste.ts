import type { EditorState, Extension, TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type * as Converter from "./html-to-markdown";

export interface Pasted {
  text: string;
  /** Null when the clipboard had no formatting worth keeping. */
  markdown: string | null;
}

/** How a view puts what was pasted in place of its selection. */
export type Placement = (pasted: Pasted) => (state: EditorState) => TransactionSpec | null;

/** The clipboard's type for what was copied here, since HTML has no footnotes, chips or rules. */
export const OWN_MARKDOWN = "application/x-deskbook-markdown";

// The converter is large, so it is fetched only once someone starts to write.
const loadConverter = (): Promise<typeof Converter> => import("./html-to-markdown");

/** Pasted and dropped text gets LF line ends, and loses the NULs that cannot be stored. */
export const plainPaste: Extension = EditorView.clipboardInputFilter.of(cleaned);

function cleaned(text: string): string {
  return text.replaceAll("\0", "").replace(/\r\n?/g, "\n");
}

/** Turns formatted text from Word, Outlook, Excel or Google Docs into markdown as it is pasted. */
export function richPaste(place: Placement): Extension {
  const handlers = EditorView.domEventHandlers({
    focus: () => void loadConverter().catch(() => null),
    paste({ clipboardData }, view) {
      if (clipboardData) pasteFrom(clipboardData, view, place);
      return true;
    },
  });
  return [plainPaste, handlers];
}

/** Puts what was pasted or dropped in place of the selection. */
export function pasteFrom(data: DataTransfer, view: EditorView, place: Placement): void {
  const text = data.getData("text/plain");
  if (text === "" || view.state.readOnly) return;
  void readClipboard(text, data.getData("text/html"), data.getData(OWN_MARKDOWN)).then((pasted) => {
    const spec = place(pasted)(view.state);
    if (spec) view.dispatch({ ...spec, userEvent: "input.paste", scrollIntoView: true });
  });
}

export async function readClipboard(plain: string, html: string, own = ""): Promise<Pasted> {
  const text = cleaned(plain);
  if (own !== "") return { text, markdown: cleaned(own) };
  const isSkillFile = text.trimStart().startsWith("---");
  if (html === "" || isSkillFile) return { text, markdown: null };
  const markdown = await loadConverter()
    .then(({ htmlToMarkdown }) => htmlToMarkdown(html))
    .catch(() => null);
  // A phrase keeps the spaces that were copied with it.
  const [before, after] = [text.startsWith(" ") ? " " : "", text.endsWith(" ") ? " " : ""];
  const isPhrase = markdown !== null && !isBlock(markdown);
  return { text, markdown: isPhrase ? before + markdown + after : markdown };
}

/** More than one line, or one that starts like a heading, a list item or a quotation. */
export function isBlock(markdown: string): boolean {
  return /\n|^(?:#+|[->]|\d+[.)]) /.test(markdown);
}
