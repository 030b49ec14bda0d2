import { outlineOf } from "@/lib/core/skill-file/body/outline";
import { setBody } from "@/lib/core/skill-file/edit/set-body";
import { type ParsedSkill, parseSkill } from "@/lib/core/skill-file/parse-skill";
import { quoted } from "@/lib/core/skill-file/text";
import { mergeFrontmatter } from "./frontmatter/merge-frontmatter";
import { SETTINGS } from "./frontmatter/place";
import { combine, mapVersions, type Merge, prevailingSide, settled } from "./merge";
import { mergeProse } from "./merge-text";

/** Merges two edits of a SKILL.md: the frontmatter by field, and the instructions as prose. */
export function mergeSource(base: string, mine: string, theirs: string): Merge<string> {
  const sources = { base, mine, theirs };
  const side = prevailingSide(sources);
  if (side) return settled(sources[side]);

  const skills = mapVersions(sources, parseSkill);
  const labelAt = labeller(skills.base);
  // A draft whose frontmatter is broken has no fields to go by.
  if (skills.mine.problem || skills.theirs.problem) return mergeProse(sources, labelAt);

  const head = mergeFrontmatter(
    mapVersions(skills, ({ source, bodyRange }) => source.slice(0, bodyRange.from)),
  );
  const body = mergeProse(
    mapVersions(skills, (skill) => skill.body),
    (offset) => labelAt(skills.base.bodyRange.from + offset),
  );
  return combine([head, body], joinParts);
}

function joinParts([head, body]: [string, string]): string {
  const joined = parseSkill(head + body);
  // One side's head may lack the line break or blank line that the other's body needs before it.
  return !joined.problem && joined.body === body ? joined.source : setBody(head, body);
}

function labeller({ source, bodyRange }: ParsedSkill): (offset: number) => string {
  const { headings } = outlineOf(source, bodyRange);
  let passed = 0;
  return (offset) => {
    if (offset < bodyRange.from) return SETTINGS.label;
    while ((headings[passed]?.from ?? Infinity) <= offset) passed += 1;
    const heading = headings[passed - 1];
    return heading ? `Instructions, under ${quoted(heading.title)}` : "Instructions";
  };
}
