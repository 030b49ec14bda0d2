import type { Effort } from "./effort";
import { type Hunk, hunksBetween } from "./hunks";
import { mapVersions, type Side, type Versions } from "./merge";

/** The same stretch of text in each version. */
export type Region = Versions<string>;

interface Cluster {
  from: number;
  to: number;
  hunks: (Hunk & { side: Side })[];
}

/** Whether two changes that meet, but share no old token, must be judged together. */
type Entangled = (first: Hunk, second: Hunk, base: string[]) => boolean;

/** Cuts three texts into the stretches that nobody, one side or both sides changed. */
export function regionsOf(
  texts: Versions<string>,
  split: (text: string) => string[],
  entangled: Entangled,
  effort: Effort,
): Region[] {
  const tokens = mapVersions(texts, split);
  const regions: Region[] = [];
  let done = 0;
  for (const cluster of clustersOf(tokens, entangled, effort)) {
    regions.push(unchanged(tokens.base.slice(done, cluster.from).join("")), {
      base: tokens.base.slice(cluster.from, cluster.to).join(""),
      mine: textAfter(cluster, "mine", tokens.base),
      theirs: textAfter(cluster, "theirs", tokens.base),
    });
    done = cluster.to;
  }
  return [...regions, unchanged(tokens.base.slice(done).join(""))];
}

export function unchanged(text: string): Region {
  return { base: text, mine: text, theirs: text };
}

function clustersOf(tokens: Versions<string[]>, entangled: Entangled, effort: Effort): Cluster[] {
  const hunks = (["mine", "theirs"] as const)
    .flatMap((side) =>
      hunksBetween(tokens.base, tokens[side], effort).map((hunk) => ({ ...hunk, side })),
    )
    .sort((a, b) => a.from - b.from || a.to - b.to);

  const clusters: Cluster[] = [];
  const latest = new Map<Side, Hunk>();
  for (const hunk of hunks) {
    const open = clusters.at(-1);
    // No two changes by one side touch, so only the other's latest can meet this one.
    const other = latest.get(hunk.side === "mine" ? "theirs" : "mine");
    latest.set(hunk.side, hunk);
    const meets = other?.to === hunk.from && entangled(other, hunk, tokens.base);
    if (open && (hunk.from < open.to || meets)) {
      open.hunks.push(hunk);
      open.to = Math.max(open.to, hunk.to);
    } else clusters.push({ from: hunk.from, to: hunk.to, hunks: [hunk] });
  }
  return clusters;
}

function textAfter(cluster: Cluster, side: Side, base: string[]): string {
  let text = "";
  let done = cluster.from;
  for (const hunk of cluster.hunks.filter((candidate) => candidate.side === side)) {
    text += base.slice(done, hunk.from).join("") + hunk.insert.join("");
    done = hunk.to;
  }
  return text + base.slice(done, cluster.to).join("");
}
