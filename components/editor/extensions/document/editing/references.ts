import type { EditorState } from "@codemirror/state";
import { contentEnd } from "../../lines";
import { spotAt } from "../reading/caret";
import { charactersOf, indexAt, spanOfKind, textOf } from "../reading/glyphs";
import type { Piece, Span } from "../reading/runs";
import { fittedTo } from "./fitting";
import { showPieces } from "./rewrite";
import { insertion, inTurn, type Step } from "./steps";
import { insertPieces } from "./typing";

export interface Link {
  text: string;
  /** Empty where there is no link yet, or to take it away. */
  address: string;
}

/** The glyphs that a link would be made of: the whole of a link at the selection, or else that. */
function targetOf(state: EditorState): ReturnType<typeof spotAt> & { end: number; link?: Span } {
  const { from, to, empty } = state.selection.main;
  const spot = spotAt(state, from);
  const { glyphs, index } = spot;
  const link =
    spanOfKind(glyphs[index], "link") ??
    (empty ? spanOfKind(glyphs[index - 1], "link") : undefined);
  if (!link) return { ...spot, end: indexAt(glyphs, to) };
  const isIn = ({ spans }: Piece): boolean => spans.includes(link);
  return { ...spot, link, index: glyphs.findIndex(isIn), end: glyphs.findLastIndex(isIn) + 1 };
}

export function selectedLink(state: EditorState): Link {
  const { glyphs, index, end, link } = targetOf(state);
  const text = glyphs.slice(index, end).map(textOf).join("").replaceAll("\n", " ");
  return { text, address: link?.address ?? "" };
}

export function setLink({ text, address }: Link): Step {
  return (state) => {
    const { block, glyphs, index, end, link } = targetOf(state);
    if (block.shape.kind === "code") return null;
    const target = address.replace(/[\s()<>|\\]/g, (character) =>
      /[()]/.test(character)
        ? `%${character.charCodeAt(0).toString(16)}`
        : encodeURIComponent(character),
    );
    const span: Span =
      link?.address === address ? link : { kind: "link", open: "[", close: `](${target})` };
    const retyped = charactersOf(text).map((source) => ({
      source,
      spans: glyphs[index]?.spans ?? [],
    }));
    const words: Piece[] = text === selectedLink(state).text ? glyphs.slice(index, end) : retyped;
    const fresh = fittedTo(block, words).map((piece) => {
      const spans = piece.spans.filter(({ kind }) => kind !== "link");
      return { ...piece, spans: address ? [...spans, span] : spans };
    });
    const pieces = [...glyphs.slice(0, index), ...fresh, ...glyphs.slice(end)];
    return showPieces(state, block, pieces, index + fresh.length, fresh);
  };
}

export function insertInput(name: string): Step {
  return insertPieces(() => [{ source: `{{${name}}}`, spans: [], atom: "input" }]);
}

/** In backticks, which keep a name with spaces or underscores whole. */
export function insertFile(path: string): Step {
  const code: Span = { kind: "code", open: "`", close: "`" };
  return insertPieces(() => [{ source: path, spans: [code], atom: "file" }]);
}

/** Puts the next free number at the caret, and goes to its note at the end of the text. */
export const insertFootnote: Step = (state) => {
  const used = Array.from(state.doc.toString().matchAll(/\[\^(\d+)\]/g), ([, number]) =>
    Number(number),
  );
  const source = `[^${Math.max(0, ...used) + 1}]`;
  const note: Step = (marked) => {
    const end = marked.doc.toString().trimEnd().length;
    return insertion(marked, contentEnd(marked.doc.lineAt(end)), `\n\n${source}: `);
  };
  return inTurn(
    () => (state.selection.main.empty ? null : { selection: { anchor: state.selection.main.to } }),
    insertPieces(() => [{ source, spans: [], atom: "note" }]),
    note,
  )(state);
};
