import { writeMarkdown } from "@/lib/core/markdown/write-markdown";
import { lookKey, type Look, NOTE_MARK, textOf } from "../blocks";
import { runsOf, type SpeltSpan, toPhrasing } from "../to-phrasing";

/** Where some words stand, which decides how they are written. */
export interface Surroundings {
  /** In code and in a setting's value, nothing is markup. */
  kind: "prose" | "cell" | "code" | "plain";
  /** What ends a line here, with the indent of the next. */
  lineBreak: string;
  /** A reference to the note with this index. */
  referTo: (note: number) => string;
}

/** Keeps the writer from trimming the words, or from taking them for the start of a line. */
const EDGE = "¦";

/** Letters from Word as markdown. */
export function spell(
  letters: readonly SpeltSpan[],
  { kind, lineBreak, referTo }: Surroundings,
): string {
  if (kind === "code" || kind === "plain") {
    const text = textOf(letters).replaceAll(NOTE_MARK, "").replaceAll("\n", lineBreak);
    return kind === "code" ? asTyped(text) : text;
  }
  const spelt = withSpacesBetweenMarks(letters).map((letter): SpeltSpan => {
    if (letter.markdown !== undefined) return letter;
    if (letter.note !== undefined) return { ...letter, markdown: referTo(letter.note) };
    if (letter.text === "\n") return { ...letter, markdown: lineBreak };
    return letter.look.code ? { ...letter, text: asTyped(letter.text) } : letter;
  });
  const edge = { type: "text", value: EDGE } as const;
  const children = [{ ...edge }, ...toPhrasing(joined(spelt)), { ...edge }];
  const written = writeMarkdown({ type: "root", children: [{ type: "paragraph", children }] });
  const inner = written.slice(EDGE.length, -EDGE.length);
  return kind === "cell" ? inner.replace(/(?<!\\)\|/g, "\\|") : inner;
}

/** A program that reads code would not know Word's curly quotation marks. */
export function asTyped(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replaceAll("\u00a0", " ");
}

function joined(letters: readonly SpeltSpan[]): SpeltSpan[] {
  const runs = runsOf(letters, (letter) =>
    letter.markdown === undefined ? lookKey(letter.look) : {},
  );
  return runs.map((run) => ({
    ...(run[0] as SpeltSpan),
    // AutoCorrect makes a copyright sign of the "(c)" in "clause 8.2(c)".
    text: textOf(run).replace(/(?<=[\d)])©/g, "(c)"),
  }));
}

/** Nobody sees whether a space is bold, so it has the look that the words on both its sides share. */
function withSpacesBetweenMarks(letters: readonly SpeltSpan[]): SpeltSpan[] {
  const runs = runsOf(letters, ({ text }) => text.trim() === "");
  return runs.flatMap((run, at) => {
    if (textOf(run).trim() !== "") return run;
    const [before = {}, after = {}] = [runs[at - 1]?.at(-1)?.look, runs[at + 1]?.[0]?.look];
    const shared: Look = {
      bold: before.bold && after.bold,
      italic: before.italic && after.italic,
      struck: before.struck && after.struck,
      link: before.link === after.link ? before.link : undefined,
    };
    return run.map((space) => ({
      ...space,
      look: { ...shared, code: space.look.code && before.code && after.code },
    }));
  });
}
