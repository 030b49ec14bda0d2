import { Compartment, type Extension } from "@codemirror/state";
import { EditorView, type EditorViewConfig } from "@codemirror/view";
import { asDocument } from "../extensions/document";
import { filePaths } from "../extensions/document/reading/syntax";
import type { EditorSession } from "../state/editor-session";
import { EXACT_LINES } from "../state/skill-document";
import { completionFor } from "./skill-aids";
import type { MountedEditor } from "./use-codemirror";

/** Markdown shown as a document: the instructions, or one of the skill's files. */
export function mountDocumentEditor(
  session: EditorSession,
  config: EditorViewConfig & { extensions: Extension },
): Required<MountedEditor> {
  const files = new Compartment();
  const currentPaths = (): string[] => session.files.list.get().map(({ path }) => path);
  const view = new EditorView({
    ...config,
    extensions: [
      EXACT_LINES,
      config.extensions,
      asDocument,
      files.of(filePaths.of(currentPaths())),
      completionFor(session, { frontmatter: false }),
    ],
  });
  // The caret starts after any marks that the text opens with.
  view.dispatch({ selection: { anchor: 0 } });

  const unmount = session.files.list.subscribe(() => {
    const paths = currentPaths();
    if (paths.join("\n") !== view.state.facet(filePaths).join("\n"))
      view.dispatch({ effects: files.reconfigure(filePaths.of(paths)) });
  });
  return { view, unmount };
}
