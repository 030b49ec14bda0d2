import {
  type EditableSkill,
  rewriteFrontmatter,
  unlessRefused,
} from "@/lib/core/skill-file/edit/rewrite";
import { type ParsedSkill, parseSkill } from "@/lib/core/skill-file/parse-skill";
import type { DraftMap } from "@/lib/core/skill-file/yaml/draft";
import {
  combine,
  contested,
  mapVersions,
  type Merge,
  prevailingSide,
  settled,
  type Versions,
} from "../merge";
import { mergeText } from "../merge-text";
import { alignFields } from "./align-fields";
import { mergeComments } from "./merge-comments";
import { mergeEntries } from "./merge-value";
import { SETTINGS } from "./place";
import { fingerprint, readable } from "./values";

/** Merges all that comes before the instructions. Mine and theirs must both be readable. */
export function mergeFrontmatter(heads: Versions<string>): Merge<string> {
  const side = prevailingSide(heads);
  if (side) return settled(heads[side]);

  const skills = mapVersions(heads, parseSkill);
  const roots = mapVersions(skills, (skill) => skill.yaml);
  const values = mergeEntries(alignFields(roots), SETTINGS);
  const merge = combine([values], ([draft]) => print(draft, skills));
  if (canBeWritten(merge)) return merge;
  return contested({ label: SETTINGS.label, ...mapVersions(roots, readable) }, heads);
}

function print(draft: DraftMap, skills: Versions<ParsedSkill>): string {
  // Merging the lines keeps both sides' layout, so it wins whenever it says the right thing.
  const sources = mapVersions(skills, (skill) => skill.source);
  const byLine = mergeText(sources, () => SETTINGS.label);
  if (byLine.conflicts.length === 0) {
    const merged = parseSkill(byLine.resolve([]));
    const isRight = !merged.problem && fingerprint(merged.yaml) === fingerprint(draft);
    if (isRight && merged.body === "") return mergeComments(merged, skills);
  }
  const rewritten = rewriteFrontmatter(skills.mine as EditableSkill, draft);
  return mergeComments(parseSkill(rewritten), skills);
}

/** False when the two sides' additions together pass the frontmatter's limit. */
function canBeWritten(merge: Merge<string>): boolean {
  const longer = merge.conflicts.map(({ mine, theirs }) =>
    mine.length > theirs.length ? "mine" : "theirs",
  );
  return unlessRefused(() => merge.resolve(longer)) !== null;
}
