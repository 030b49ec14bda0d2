import {
  autocompletion,
  CompletionContext,
  type CompletionSource,
  completionStatus,
  startCompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { frontmatterAround } from "./frontmatter-lines";
import { completeBody, type SkillNames } from "./sources/body";
import { completeFrontmatter } from "./sources/frontmatter";

/** With `frontmatter`, the document is a whole SKILL.md. Without it, it is all markdown. */
export type CompletionScope = { frontmatter: boolean };

export function skillCompletion(names: () => SkillNames, scope: CompletionScope): Extension {
  const source = skillCompletionSource(names, scope);
  return [
    autocompletion({
      // Replacing the languages' own sources keeps HTML tags out of the list.
      override: [source],
      activateOnTyping: false,
      // An open list ignores Enter and clicks until it is refreshed, and the source is instant.
      activateOnTypingDelay: 0,
      activateOnCompletion: ({ type }) => type === "property",
      icons: false,
    }),
    startWhenUseful(source),
  ];
}

/** CodeMirror's own trigger would update the view a second time after every keystroke of prose. */
function startWhenUseful(source: CompletionSource): Extension {
  return EditorView.updateListener.of(({ transactions, state, view }) => {
    const typed = transactions.some((transaction) => transaction.isUserEvent("input.type"));
    if (!typed || completionStatus(state)) return;
    if (source(new CompletionContext(state, state.selection.main.from, false)))
      startCompletion(view);
  });
}

export function skillCompletionSource(
  names: () => SkillNames,
  scope: CompletionScope,
): CompletionSource {
  return (context) => {
    const lines = scope.frontmatter ? frontmatterAround(context.state.doc, context.pos) : [];
    return lines.length > 0 ? completeFrontmatter(context, lines) : completeBody(context, names);
  };
}
