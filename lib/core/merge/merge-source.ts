import { outlineOf } from "@/lib/core/skill-file/body/outline";
import { setBody } from "@/lib/core/skill-file/edit/set-body";
import { type ParsedSkill, parseSkill } from "@/lib/core/skill-file/parse-skill";
import { quoted } from "@/lib/core/skill-file/text";
import { mergeFrontmatter } from "./frontmatter/merge-frontmatter";
import { SETTINGS } from "./frontmatter/place";
import { combine, mapVersions, type Merge, prevailingSide, settled, type Versions } from "./merge";
import { partedPlaybooks, withRulesMerged } from "./merge-rules";
import { mergeText, type Passages } from "./merge-text";

/**
 * Merges two edits of a SKILL.md: the frontmatter by field, any rules one by one, and the rest as prose.
 * `known` are the passages of its `proseOf`.
 */
export function mergeSource(sources: Versions<string>, known?: Passages): Merge<string> {
  const side = prevailingSide(sources);
  if (side) return settled(sources[side]);

  const skills = mapVersions(sources, parseSkill);
  if (!haveFields(skills)) {
    return mergeText(sources, labeller(sources.base, skills.base.bodyRange.from), known);
  }

  const head = mergeFrontmatter(
    mapVersions(skills, ({ source, bodyRange }) => source.slice(0, bodyRange.from)),
  );
  const bodies = mapVersions(skills, (skill) => skill.body);
  const playbooks = partedPlaybooks(bodies);
  const prose = playbooks ? mapVersions(playbooks, (one) => one.prose) : bodies;
  const merged = mergeText(prose, labeller(prose.base, 0), known);
  const body = playbooks ? withRulesMerged(merged, playbooks) : merged;
  return combine([head, body], joinParts);
}

/** The part of each SKILL.md that is merged as prose. */
export function proseOf(sources: Versions<string>): Versions<string> {
  const skills = mapVersions(sources, parseSkill);
  if (!haveFields(skills)) return sources;
  const bodies = mapVersions(skills, (skill) => skill.body);
  const playbooks = partedPlaybooks(bodies);
  return playbooks ? mapVersions(playbooks, (one) => one.prose) : bodies;
}

/** A draft whose frontmatter is broken has no fields to go by. */
function haveFields({ mine, theirs }: Versions<ParsedSkill>): boolean {
  return !mine.problem && !theirs.problem;
}

function joinParts([head, body]: [string, string]): string {
  const joined = parseSkill(head + body);
  // One side's head may lack the line break or blank line that the other's body needs before it.
  return !joined.problem && joined.body === body ? joined.source : setBody(head, body);
}

function labeller(text: string, bodyFrom: number): (offset: number) => string {
  const { headings } = outlineOf(text, { from: bodyFrom, to: text.length });
  let passed = 0;
  return (offset) => {
    if (offset < bodyFrom) return SETTINGS.label;
    while ((headings[passed]?.from ?? Infinity) <= offset) passed += 1;
    const heading = headings[passed - 1];
    return heading ? `Instructions, under ${quoted(heading.title)}` : "Instructions";
  };
}
