import { markdownLanguage } from "@codemirror/lang-markdown";
import { Language } from "@codemirror/language";
import type { MarkdownExtension, MarkdownParser } from "@lezer/markdown";

/** No page of Deskbook draws these, and each is tried at every character. */
export const GFM_PARSER = (markdownLanguage.parser as MarkdownParser).configure({
  remove: ["Subscript", "Superscript", "Emoji"],
});

/** CodeMirror's own `markdown()` searches the whole tree for HTML and code at each keystroke. */
export function markdownAlone(extension: MarkdownExtension = []): Language {
  return new Language(markdownLanguage.data, GFM_PARSER.configure(extension), [], "markdown");
}
