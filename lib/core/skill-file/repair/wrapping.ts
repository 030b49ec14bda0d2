import { outlineOf } from "../body/outline";
import type { ParsedSkill } from "../parse-skill";
import { type Line, linesOf } from "../text";
import { findSettings, firstLineWithText } from "./find-settings";
import { type Mend, replacing } from "./mend";

const WRAPPER = /^(`{3,}|~{3,}) ?(?:markdown|md|ya?ml|text|txt|plaintext|skill\.md)?$/i;

/** A chat shows a file inside a code fence, and selecting the reply copies the fence too. */
export function* unwrapCodeFence({ source }: ParsedSkill): Generator<Mend> {
  const opening = firstLineWithText(source, 0);
  const marker = opening && WRAPPER.exec(opening.text.trim())?.[1];
  if (!opening || !marker) return;

  const settings = findSettings(source, opening.next);
  const closing = findClosing(source, marker, settings?.closing ?? opening);

  // A plain prompt may well begin with a sample in a fence of its own.
  const wrapsEverything = closing && !source.slice(opening.next, closing.from).includes(marker);
  if (!settings && !(wrapsEverything && source.slice(closing.next).trim() === "")) return;

  const edits = [replacing({ from: 0, to: opening.next }, "")];
  if (closing) edits.push(replacing({ from: closing.from, to: closing.next }, ""));
  const message = "Removed the code fence that a chat puts around a file.";
  yield { code: "code_fence", message, edits };
}

function findClosing(source: string, marker: string, after: Line): Line | undefined {
  const written = [...linesOf(source, after.next)].filter(({ text }) => text.trim() !== "");
  const [first] = written;
  // Some replies fence the settings alone, and some go on talking after the file.
  const fencesSettingsAlone = first && !unpairedFence(source, first.next);
  const candidates = [
    fencesSettingsAlone ? first : undefined,
    written.at(-1),
    unpairedFence(source, after.next),
  ];
  return candidates.find((line) => line?.text.trim() === marker);
}

function unpairedFence(source: string, from: number): Line | undefined {
  const { end } = outlineOf(source, { from, to: source.length });
  const [line] = linesOf(source, end);
  return line;
}

/** Indented instructions would be shown, and read, as code. */
export function* removeMargin({ source }: ParsedSkill): Generator<Mend> {
  const first = firstLineWithText(source, 0);
  const margin = first && /^\s+/.exec(first.text)?.[0];
  if (!margin || !findSettings(source)) return;

  const lines = [...linesOf(source, first.from)].filter(({ text }) => text.trim() !== "");
  if (!lines.every(({ text }) => text.startsWith(margin))) return;
  yield {
    code: "indentation",
    message: "Removed the indentation that every line of the file had.",
    edits: lines.map(({ from }) => replacing({ from, to: from + margin.length }, "")),
    invisible: true,
  };
}
