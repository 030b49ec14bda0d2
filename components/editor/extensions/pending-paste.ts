import { type EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import type { TextRange } from "@/lib/core/skill-file";
import { blockPadding, withLineBreaksOf } from "./lines";

/** More than one line, or one that starts like a heading, a list item or a quotation. */
const IS_BLOCK = /\n|^(?:#+|[->]|\d+[.)]) /;
const ONLY_MARKER = /^(?:#+|[->]|\d+\.) $/;

interface Editor {
  readonly state: EditorState;
  dispatch(transaction: Transaction): void;
}

interface PendingPaste extends TextRange {
  id: symbol;
}

const started = StateEffect.define<PendingPaste>();
const finished = StateEffect.define<symbol>();

/** Where the plain text of each paste is now, until its markdown is ready. */
export const pendingPastes = StateField.define<PendingPaste[]>({
  create: () => [],
  update(pastes, { changes, effects }) {
    let current = pastes.map(({ id, from, to }) => {
      return { id, from: changes.mapPos(from, 1), to: changes.mapPos(to, -1) };
    });
    for (const effect of effects) {
      if (effect.is(started)) current.push(effect.value);
      if (effect.is(finished)) current = current.filter(({ id }) => id !== effect.value);
    }
    return current;
  },
});

/**
 * Pastes the plain text at once, and swaps it for the markdown when that arrives. The plain text
 * stays if `convert` fails or gives null, or if the user has edited it meanwhile.
 */
export async function pasteThenConvert(
  editor: Editor,
  text: string,
  convert: () => Promise<string | null>,
): Promise<void> {
  const id = Symbol("paste");
  const { from } = editor.state.selection.main;
  // Sharing a time makes both changes one step of the undo history, however long the wait.
  const annotations = Transaction.time.of(Date.now());
  editor.dispatch(
    editor.state.update(editor.state.replaceSelection(text), {
      effects: started.of({ id, from, to: from + text.length }),
      annotations,
      userEvent: "input.paste",
      scrollIntoView: true,
    }),
  );

  const markdown = await convert().catch(() => null);
  const { state } = editor;
  const paste = state.field(pendingPastes, false)?.find((pending) => pending.id === id);
  if (!paste) return;
  const canSwap = markdown && !state.readOnly && state.sliceDoc(paste.from, paste.to) === text;
  const changes = canSwap
    ? { from: paste.from, to: paste.to, insert: fitted(state, paste, markdown) }
    : [];
  editor.dispatch(state.update({ changes, effects: finished.of(id), annotations }));
}

/** Blocks get blank lines around them. A phrase keeps the spaces that were copied with it. */
function fitted(state: EditorState, range: TextRange, markdown: string): string {
  if (IS_BLOCK.test(markdown)) {
    const { before, after } = blockPadding(state, range);
    // A bullet or hashes typed in readiness stand in for the first of the paste's own.
    const typed = state.sliceDoc(state.doc.lineAt(range.from).from, range.from);
    const isStarted = ONLY_MARKER.test(typed) && markdown.startsWith(typed);
    const start = isStarted ? markdown.slice(typed.length) : before + markdown;
    return withLineBreaksOf(state, start + after);
  }
  const text = state.sliceDoc(range.from, range.to);
  return (text.startsWith(" ") ? " " : "") + markdown + (text.endsWith(" ") ? " " : "");
}
