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

/** Merges by line, then by word where both sides changed a line. Conflicts are whole lines. */
export function mergeText(
  base: string,
  mine: string,
  theirs: string,
  label: string,
): Merge<string> {
  return mergeProse({ base, mine, theirs }, () => label);
}

/** `labelAt` names a conflict by the offset in the base at which it starts. Offsets come in order. */
export function mergeProse(
  texts: Versions<string>,
  labelAt: (offset: number) => string,
): Merge<string> {
  const side = prevailingSide(texts);
  if (side) return settled(texts[side]);

  let end = 0;
  const passages = passagesOf(texts).map((regions) => {
    for (const { base } of regions) end += base.length;
    const merged = regions.map(mergedText);
    if (!merged.includes(null)) return settled(merged.join(""));

    const passage = joinRegions(regions);
    const shown = mapVersions(passage, withoutLeadingBreaks);
    const conflict = { label: labelAt(end - shown.base.length), ...shown };
    const withBoth = regions.map((region) => mergedText(region) ?? bothAdditions(region, passage));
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
function bothAdditions({ base, mine, theirs }: Region, passage: Region): string | null {
  if (base.trim() !== "" || mine.trim() === "" || theirs.trim() === "") return null;
  const [myLines, theirLines] = [splitLines(mine), splitLines(theirs)];
  const firstOwn = theirLines.findIndex((line, at) => line !== myLines[at]);
  if (firstOwn < 0) return mine;
  const rest = theirLines.slice(firstOwn).join("");
  if (/\s/.test(mine.slice(-1)) || /^[\s,;:.]/.test(rest)) return mine + rest;
  const lineBreak = mine.includes("\r\n") ? "\r\n" : "\n";
  return mine + (passage.base.trim() === "" ? lineBreak.repeat(2) : " ") + rest;
}

/** Runs of regions, each covering whole lines, that can be settled apart from one another. */
function passagesOf(texts: Versions<string>): Region[][] {
  const effort = new Effort(Object.values(texts));
  return regionsOf(texts, splitLines, linesEntangled, effort).flatMap((lines) => {
    if (prevailingSide(lines) || !affordsWords(Object.values(lines), effort)) return [[lines]];
    return groupByLine(regionsOf(lines, splitWords, wordsEntangled, effort));
  });
}

/** Two additions in one place have no order, and a line that both added must not appear twice. */
function linesEntangled(first: Hunk, second: Hunk): boolean {
  if (first.from === second.to) return true;
  const added = new Set(first.insert);
  return second.insert.some((line) => added.has(line));
}

/** Changes to neighbouring words can reverse a meaning: "may" for "shall", beside a new "not". */
function wordsEntangled(first: Hunk, second: Hunk, base: string[]): boolean {
  const endsLine = (token = "\n"): boolean => token.endsWith("\n");
  const areOnSeparateLines = endsLine(base[second.from - 1]) && endsLine(first.insert.at(-1));
  return !areOnSeparateLines || linesEntangled(first, second);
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
