import type { FindingKind, Hit } from "../types";
import { addressesIn } from "./addresses";
import { amountsIn } from "./amounts";
import { emailsIn, phonesIn } from "./contacts";
import { datesIn } from "./dates";
import { matterNumbersIn } from "./matter-numbers";
import type { Mention } from "./mention";
import { percentagesIn } from "./percentages";

type Reader = (text: string) => Iterable<Mention>;

/** Where two read the same characters, the earlier wins. */
const READERS: [FindingKind, Reader][] = [
  ["email", emailsIn],
  ["date", datesIn],
  ["percentage", percentagesIn],
  ["amount", amountsIn],
  ["matter_number", matterNumbersIn],
  ["phone", phonesIn],
  ["address", addressesIn],
];

/** Things known by their shape, whose value is in the sources too, in whatever format. */
export function findValues(parts: string[], sources: string[]): Hit[] {
  return READERS.flatMap(([kind, read]) => {
    const mentions = parts.flatMap((text, part) =>
      [...read(text)].map((mention) => ({ ...mention, part })),
    );
    if (mentions.length === 0) return [];

    const identify = identifier(sources.flatMap((text) => [...read(text)]));
    return mentions.flatMap(({ part, from, to, keys, hints }) => {
      const identity = identify(keys, hints);
      return identity === undefined ? [] : [{ kind, part, from, to, identity }];
    });
  });
}

function identifier(known: Mention[]): (keys: string[], hints: string[]) => string | undefined {
  const keyed = new Set(known.flatMap(({ keys }) => keys));
  // A vague mention joins the first full one that it fits.
  const fullerByHint = new Map<string, string>();
  for (const { keys, hints } of known.toReversed()) {
    for (const hint of hints) fullerByHint.set(hint, keys[0] ?? hint);
  }
  return (keys, hints) =>
    keys.map((key) => fullerByHint.get(key) ?? (keyed.has(key) ? key : undefined)).find(Boolean) ??
    hints.find((hint) => keyed.has(hint));
}
