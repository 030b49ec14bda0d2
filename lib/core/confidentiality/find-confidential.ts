import { groupBy } from "@/lib/core/skill-file/group-by";
import { findNames } from "./names/find-names";
import { withoutOverlaps } from "./overlaps";
import { findPassages } from "./passages";
import type { Finding, FindingKind, Sources } from "./types";
import { findValues } from "./values/find-values";

/** What in `parts` came from the client's matter, in order of first appearance. It can miss things. */
export function findConfidential(parts: string[], sources: Sources): Finding[] {
  const texts = [...sources.messages, ...sources.documents];
  const details = [...findValues(parts, texts), ...findNames(parts, texts)];
  const placed = withoutOverlaps(parts, details, findPassages(parts, sources.documents));
  const suggest = suggester(parts);

  return [...groupBy(placed, ({ hit }) => `${hit.kind} ${hit.identity}`).values()].map((group) => {
    const { kind, part, from, to } = group
      .map(({ hit }) => hit)
      .reduce((longest, hit) => (hit.to - hit.from > longest.to - longest.from ? hit : longest));
    return {
      kind,
      text: parts[part]?.slice(from, to) ?? "",
      occurrences: group.flatMap(({ stretches }) =>
        stretches.map(({ part, from, to }) => ({ part, from, to })),
      ),
      ...suggest(kind),
    };
  });
}

/** Skips what the parts already use, so that a second party never takes the first one's place. */
function suggester(parts: string[]): (kind: FindingKind) => Pick<Finding, "inputName" | "standIn"> {
  const used = new Set(
    parts.flatMap((text) =>
      [...text.matchAll(/\{\{\s{0,4}(\w{1,40})|\[[\w ]{1,20}\]/g)].map(
        (match) => match[1] ?? match[0],
      ),
    ),
  );
  const counts = new Map<FindingKind, number>();
  return (kind) => {
    const input = kind === "party" || kind === "person" ? `${kind}_name` : kind;
    const label = kind.charAt(0).toUpperCase() + kind.slice(1).replace("_", " ");
    for (;;) {
      const count = (counts.get(kind) ?? 0) + 1;
      counts.set(kind, count);
      const inputName = count === 1 ? input : `${input}_${count}`;
      const standIn = count === 1 ? `[${label}]` : `[${label} ${count}]`;
      if (!used.has(inputName) && !used.has(standIn)) return { inputName, standIn };
    }
  };
}
