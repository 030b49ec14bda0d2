import type { Hit } from "./types";

/** A hit, and the stretches of it that are its own. */
export interface Placed {
  hit: Hit;
  stretches: Hit[];
}

/**
 * Gives each character to one hit. Among details the longest wins. A passage is cut around the
 * details in it, so that keeping a model clause never keeps the client's name unnoticed.
 */
export function withoutOverlaps(parts: string[], details: Hit[], passages: Hit[]): Placed[] {
  const taken = parts.map((text) => new Uint8Array(text.length));
  const placed: Placed[] = [];
  for (const hit of details.toSorted((a, b) => b.to - b.from - (a.to - a.from))) {
    const characters = taken[hit.part]?.subarray(hit.from, hit.to);
    if (!characters || characters.includes(1)) continue;
    characters.fill(1);
    placed.push({ hit, stretches: [hit] });
  }
  for (const hit of passages) {
    const stretches = freeStretches(
      parts[hit.part] ?? "",
      hit,
      taken[hit.part] ?? new Uint8Array(),
    );
    const [first, last] = [stretches[0], stretches.at(-1)];
    if (first && last) placed.push({ hit: { ...hit, from: first.from, to: last.to }, stretches });
  }
  return placed.sort((a, b) => a.hit.part - b.hit.part || a.hit.from - b.hit.from);
}

function freeStretches(text: string, hit: Hit, taken: Uint8Array): Hit[] {
  const stretches: Hit[] = [];
  for (let from = hit.from, to = from; from < hit.to; from = to + 1, to = from) {
    while (to < hit.to && !taken[to]) to += 1;
    const free = text.slice(from, to);
    const start = free.search(/[\p{L}\p{N}]/u);
    if (start !== -1)
      stretches.push({ ...hit, from: from + start, to: from + free.trimEnd().length });
  }
  return stretches;
}
