import { Effort } from "./effort";
import type { Hunk } from "./hunks";
import {
  combine,
  contested,
  mapVersions,
  type Merge,
  prevailingSide,
  settled,
  type Versions,
} from "./merge";
import { type Region, regionsOf, unchanged } from "./regions";
import { affordsWords, splitLines, splitWords } from "./tokens";

const HEADING = /^#{1,6} /m;
/** Where a line ends, and then where a section of each depth does, from the deepest. */
const ENDS = [
  /[\r\n]/,
  ...[6, 5, 4, 3, 2, 1].map((depth) => new RegExp(`(?<![\\r\\n])[\\r\\n]+#{1,${depth}} `)),
];

/** Runs of regions, each covering whole lines, that can be settled apart from one another. */
export type Passages = Region[][];

/**
 * Merges by line, then by word where both sides changed a line. Conflicts are whole lines.
 * `labelAt` names a conflict by the offset in the base at which it starts. Offsets come in order.
 */
export function mergeText(
  texts: Versions<string>,
  labelAt: (offset: number) => string,
  known?: Passages,
): Merge<string> {
  const side = prevailingSide(texts);
  if (side) return settled(texts[side]);

  let end = 0;
  const passages = (known ?? passagesOf(texts)).map((regions) => {
    for (const { base } of regions) end += base.length;
    const merged = regions.map(mergedText);
    if (!merged.includes(null)) return settled(merged.join(""));

    const passage = joinRegions(regions);
    const shown = mapVersions(passage, withoutLeadingBreaks);
    const conflict = { label: labelAt(end - shown.base.length), ...shown };
    const withBoth = regions.map(
      (region, at) => merged[at] ?? bothAdditions(region, regions[at - 1], passage),
    );
    const both = withBoth.join("");
    if (withBoth.includes(null) || both === passage.mine || both === passage.theirs) {
      return contested(conflict, passage);
    }
    return contested({ ...conflict, both: withoutLeadingBreaks(both) }, { ...passage, both });
  });
  return combine(passages, (parts) => parts.join(""));
}

function mergedText(region: Region): string | null {
  const side = prevailingSide(region);
  return side && region[side];
}

function withoutLeadingBreaks(text: string): string {
  return text.replace(/^[\r\n]+/, "");
}

/** Mine and then theirs, with any opening that they share given once. Null unless both only added. */
function bothAdditions(region: Region, before: Region | undefined, passage: Region): string | null {
  const { base, mine, theirs } = region;
  if (base.trim() !== "" || mine.trim() === "" || theirs.trim() === "") return null;
  const [myLines, theirLines] = [splitLines(mine), splitLines(theirs)];
  const firstOwn = theirLines.findIndex((line, at) => line !== myLines[at]);
  if (firstOwn < 0) return mine;
  const shared = theirLines.slice(0, firstOwn).join("");
  const [my, their] = [mine.slice(shared.length), theirs.slice(shared.length)];
  const lineBreak = mine.includes("\r\n") ? "\r\n" : "\n";
  const gap = passage.base.trim() === "" ? lineBreak.repeat(2) : " ";
  const join = (first: string, second = ""): string =>
    /\S$/.test(first) && /^[^\s,;:.]/.test(second) ? first + gap + second : first + second;

  const followsText = /[^\r\n]$/.test(before?.base ?? "") || /^[\r\n]/.test(their);
  if (!followsText) return join(my, their);
  const theirParts = byReach(their);
  return byReach(my).reduce((text, part, at) => text + join(part, theirParts[at]), shared);
}

/** What an addition adds to the line that it follows, and then to each section round that line. */
function byReach(addition: string): string[] {
  const cuts = [0, ...ENDS.map((end) => end.exec(addition)?.index ?? addition.length)];
  return cuts.map((cut, at) => addition.slice(cut, cuts[at + 1]));
}

/** The costly part of a merge. It is plain data, so another process can work it out. */
export function passagesOf(texts: Versions<string>): Passages {
  const effort = new Effort(Object.values(texts));
  return regionsOf(texts, splitLines, linesEntangled, effort).flatMap((lines) => {
    if (prevailingSide(lines) || !affordsWords(Object.values(lines), effort)) return [[lines]];
    return groupByLine(regionsOf(lines, splitWords, wordsEntangled, effort));
  });
}

/** Two additions in one place have no order, and a line that both added must not appear twice. */
function linesEntangled(first: Hunk, second: Hunk, base: string[]): boolean {
  if (first.from === second.to || addsToRemovedSection(first, second, base)) return true;
  const added = new Set(first.insert);
  return second.insert.some((line) => added.has(line));
}

/** What is added would be left under the heading before. */
function addsToRemovedSection(first: Hunk, second: Hunk, base: string[]): boolean {
  const hasHeading = (tokens: string[]): boolean => HEADING.test(tokens.join(""));
  const opensWithProse = (tokens: string[]): boolean => /^\s*[^\s#]/.test(tokens.join(""));
  return (
    hasHeading(base.slice(first.from, first.to)) &&
    !hasHeading(first.insert) &&
    opensWithProse(second.insert) &&
    !opensWithProse(base.slice(second.from, second.to))
  );
}

/** Changes to neighbouring words can reverse a meaning: "may" for "shall", beside a new "not". */
function wordsEntangled(first: Hunk, second: Hunk, base: string[]): boolean {
  const endsLine = (token = "\n"): boolean => token.endsWith("\n");
  const areOnSeparateLines = endsLine(base[second.from - 1]) && endsLine(first.insert.at(-1));
  return !areOnSeparateLines || linesEntangled(first, second, base);
}

/** Starts a new group at each line break that all three versions share. */
function groupByLine(regions: Region[]): Region[][] {
  const groups: Region[][] = [[]];
  for (const region of regions) {
    const isShared = region.base === region.mine && region.base === region.theirs;
    for (const part of isShared ? splitLines(region.base).map(unchanged) : [region]) {
      if (Object.values(part).every((text) => /^[\r\n]/.test(text))) groups.push([]);
      groups.at(-1)?.push(part);
    }
  }
  return groups;
}

function joinRegions(regions: Region[]): Region {
  const join = (version: keyof Region): string => regions.map((each) => each[version]).join("");
  return { base: join("base"), mine: join("mine"), theirs: join("theirs") };
}
