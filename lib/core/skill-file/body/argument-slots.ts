import { textList } from "../fields/codec";
import type { ParsedSkill } from "../parse-skill";
import { nodeAt } from "../yaml/tree";

/** Anything that Claude Code could read as a place for arguments, with the backslashes before it. */
export const DOLLAR_TOKEN = /(?<!\\)\\*\$(?:ARGUMENTS(?:\[\d+\])?|\d+|[A-Za-z_]\w*(?:-\w+)*)/gu;

/** `$1`, but not `$15`, `$1,000`, `$1.50`, `$1M`, `$1 million`, `$1–5M`, `$1/month` or `US$1`. */
const LONE_DIGIT =
  /(?<![\p{L}\p{N}]|(?<!\\)\\)\$(\d)(?![\p{L}\p{N}]|[,.\-–]\d|\/[\p{L}\p{N}]|[ -](?:thousand|million|billion|trillion))/uy;

const nameList = textList((text) => text.split(/[\s,]+/).filter(Boolean));

/** What the dollar signs in one skill's text stand for. */
export interface ArgumentSlots {
  /** From the `arguments` setting, in order. */
  names: string[];
  /** The argument that each of `$0` to `$9` takes. A digit that is absent is an amount. */
  digits: Map<number, number>;
}

/**
 * `$1` is an argument to Claude Code and a dollar to an attorney. It is taken for an argument only
 * in an unbroken run from `$0`. A skill that does not say that it takes arguments needs `$0` and
 * `$1` both. One that says so may also count from `$1`, as Claude Code once did.
 */
export function argumentSlots({ body, fields, yaml }: ParsedSkill): ArgumentSlots {
  const names = nameList.read(nodeAt(yaml, ["arguments"])).filter((name) => /^\D/.test(name));
  const lone = new Set(loneDigitsIn(body).map(({ digit }) => digit));
  const indexed = Array.from(body.matchAll(/\$ARGUMENTS\[(\d+)\]/g), ([, index]) => Number(index));
  const certain = new Set([...indexed, ...names.keys()]);
  const saysSo = fields.argumentHint !== "" || certain.size > 0;

  const first = lone.has(0) || certain.size > 0 ? 0 : 1;
  const run: number[] = [];
  for (let digit = first; lone.has(digit) || certain.has(digit); digit += 1) run.push(digit);

  const isMeant = first === 0 ? saysSo || run.length > 1 : saysSo && run.length > 1;
  return { names, digits: new Map(isMeant ? run.map((digit, index) => [digit, index]) : []) };
}

export function loneDigitsIn(text: string): { digit: number; at: number }[] {
  return [...text.matchAll(/\$\d/g)].flatMap(({ index: at }) => {
    const digit = loneDigitAt(text, at);
    return digit === null ? [] : { digit, at };
  });
}

/** The digit after the dollar sign at this offset, unless it is plainly part of an amount. */
export function loneDigitAt(text: string, offset: number): number | null {
  LONE_DIGIT.lastIndex = offset;
  const digit = LONE_DIGIT.exec(text)?.[1];
  return digit === undefined ? null : Number(digit);
}
