import { history, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import {
  Compartment,
  EditorState,
  type Extension,
  type Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { Store } from "@/components/ui/store";
import { type ParsedSkill, parseSkill } from "@/lib/core/skill-file";
import { smallestEdit } from "./smallest-edit";

/** Splitting on LF alone keeps offsets equal to the parser's, and any stray CR where it is. */
export const EXACT_LINES = EditorState.lineSeparator.of("\n");

export function hasOnlyCrlf(text: string): boolean {
  return text.includes("\r\n") && !/(?<!\r)\n/.test(text);
}

const HISTORY = history({ minDepth: 1000 });

/**
 * The one SKILL.md text, with the one undo history. The Source view shows this state itself;
 * the wizard reads its fields from it and writes them back as edits.
 */
export class SkillDocument {
  /** Lags behind typing in CodeMirror until `reparse`, but follows every other edit at once. */
  readonly parsed: Store<ParsedSkill>;
  readonly canUndo = new Store(false);
  readonly canRedo = new Store(false);
  /** Counts the edits. */
  readonly edits = new Store(0);

  private current: EditorState;
  private postponed?: () => void;
  /** Joining a long document's lines again would slow every keystroke in a field. */
  private knownText?: string;
  private readonly history = new Compartment();
  private readonly viewExtensions = new Compartment();
  private onTransactions?: (transactions: readonly Transaction[]) => void;
  /** A file saved on Windows is edited with LF and stored again with CRLF. */
  private readonly crlf: boolean;

  constructor(stored: string) {
    this.crlf = hasOnlyCrlf(stored);
    const doc = this.fromStored(stored);
    const extensions = [EXACT_LINES, this.history.of(HISTORY), this.viewExtensions.of([])];
    this.current = EditorState.create({ doc, extensions });
    this.parsed = new Store(parseSkill(doc));
  }

  get state(): EditorState {
    this.catchUp();
    return this.current;
  }

  text(): string {
    const { doc } = this.state;
    return (this.knownText ??= doc.toString());
  }

  /** Holds an edit back until `catchUp`, or until anything reads or changes the document. */
  postpone(edit: () => void): void {
    this.catchUp();
    this.postponed = edit;
  }

  readonly catchUp = (): void => {
    const edit = this.postponed;
    this.postponed = undefined;
    edit?.();
  };

  toStored(): string {
    return this.crlf ? this.text().replaceAll("\n", "\r\n") : this.text();
  }

  fromStored(stored: string): string {
    return this.crlf ? stored.replaceAll("\r\n", "\n") : stored;
  }

  /** Consecutive typing undoes as one step. Any other change is a step of its own. */
  replace(text: string, how: "typing" | "step" = "step"): void {
    const changes = smallestEdit(this.text(), text);
    if (changes.from === changes.to && changes.insert === "") return;
    const history =
      how === "typing" ? { userEvent: "input.type" } : { annotations: isolateHistory.of("full") };
    this.update({ changes, ...history });
    this.knownText = text;
    this.reparse();
  }

  update(spec: TransactionSpec): void {
    this.accept([this.state.update(spec)]);
  }

  accept(transactions: readonly Transaction[]): void {
    this.current = transactions.at(-1)?.state ?? this.state;
    const edited = transactions.some(({ docChanged }) => docChanged);
    if (edited) this.knownText = undefined;
    this.onTransactions?.(transactions);
    this.canUndo.set(undoDepth(this.state) > 0);
    this.canRedo.set(redoDepth(this.state) > 0);
    if (edited) this.edits.set(this.edits.get() + 1);
  }

  reparse(): ParsedSkill {
    const text = this.text();
    if (text !== this.parsed.get().source) this.parsed.set(parseSkill(text));
    return this.parsed.get();
  }

  travel(direction: "undo" | "redo"): void {
    // Otherwise a step back to the text that was last parsed would be told to no view.
    this.reparse();
    const command = direction === "undo" ? undo : redo;
    command({ state: this.state, dispatch: (transaction) => this.accept([transaction]) });
    this.reparse();
  }

  forgetHistory(): void {
    for (const extension of [[], HISTORY])
      this.update({ effects: this.history.reconfigure(extension) });
  }

  /** Lends the state to a view, with that view's extensions, until the result is called. */
  attach(
    extensions: Extension,
    onTransactions: (transactions: readonly Transaction[]) => void,
  ): () => void {
    this.update({ effects: this.viewExtensions.reconfigure(extensions) });
    this.onTransactions = onTransactions;
    return () => {
      this.onTransactions = undefined;
      this.update({ effects: this.viewExtensions.reconfigure([]) });
    };
  }
}
