import { historyKeymap } from "@codemirror/commands";
import { yamlFrontmatter } from "@codemirror/lang-yaml";
import { nextDiagnostic } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { parseSkill } from "@/lib/core/skill-file";
import { frontmatterHelp } from "../extensions/hover-help";
import { richPaste } from "../extensions/paste";
import { intoSource } from "../extensions/paste-source";
import type { EditorSession } from "../state/editor-session";
import { asSource, editorBasics, markdownSupport } from "./editor-basics";
import { completionFor, underlineDiagnostics } from "./skill-aids";
import type { MountedEditor } from "./use-codemirror";

/** A view of the session's own state: the whole SKILL.md. */
export function mountSourceEditor(parent: HTMLElement, session: EditorSession): MountedEditor {
  const { document } = session;
  const detach = document.attach(
    [
      pasteOverBlank(session),
      editorBasics({ "aria-label": "SKILL.md source" }),
      asSource,
      yamlFrontmatter({ content: markdownSupport() }),
      lineNumbers(),
      highlightSpecialChars(),
      frontmatterHelp(),
      completionFor(session, { frontmatter: true }),
      richPaste(intoSource(() => document.reparse().bodyRange.from)),
      keymap.of([...historyKeymap, { key: "F8", run: nextDiagnostic }]),
    ],
    (transactions) => view.update(transactions),
  );
  const view = new EditorView({
    parent,
    state: document.state,
    dispatchTransactions: (transactions) => document.accept(transactions),
  });
  const stopUnderlining = underlineDiagnostics(session, view, () => true);

  return {
    view,
    unmount() {
      stopUnderlining();
      detach();
    },
  };
}

/** A whole SKILL.md pasted into a blank skill takes its place, rather than landing inside it. */
function pasteOverBlank({ document }: EditorSession): Extension {
  return EditorView.domEventHandlers({
    paste(event, view) {
      const { fields, body, problem } = document.reparse();
      const isBlank = !problem && !fields.name && !fields.description && !body.trim();
      if (
        isBlank &&
        parseSkill(event.clipboardData?.getData("text/plain") ?? "").frontmatterRange
      ) {
        view.dispatch({ selection: { anchor: 0, head: view.state.doc.length } });
      }
      return false;
    },
  });
}
