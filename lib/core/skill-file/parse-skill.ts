import { type Fences, findBody, findFences, guessFrontmatterEnd } from "./fences";
import { readFields } from "./fields/read-fields";
import { LIMITS, SURELY_TOO_LONG } from "./limits";
import {
  frontmatterTooLong,
  missingFrontmatter,
  shapeProblem,
  unclosedFrontmatter,
} from "./problems/structure";
import { explainFault } from "./problems/yaml-faults";
import { codePointLength } from "./text";
import type { Diagnostic, SkillFields, TextRange } from "./types";
import { readYaml } from "./yaml/read";
import type { YamlNode } from "./yaml/tree";

export interface ParsedSkill {
  source: string;
  /** Best effort when there is a problem. */
  fields: SkillFields;
  /** The instructions. The whole text when there is no complete frontmatter. */
  body: string;
  bodyRange: TextRange;
  /** The YAML between the two fences, without them. */
  frontmatterRange: TextRange | null;
  /** The first reason why the fields cannot safely be edited. */
  problem: Diagnostic | null;
  /** The frontmatter as written, for the linter and the editor in this module. */
  yaml: YamlNode | undefined;
}

type Frontmatter = Pick<ParsedSkill, "frontmatterRange" | "problem" | "yaml">;

/** An edit verifies its result, the editor then reads it, and the next edit starts from it. */
let latest: ParsedSkill | undefined;

/** Reads any text as a SKILL.md. Never throws. The result is shared, so do not change it. */
export function parseSkill(source: string): ParsedSkill {
  if (latest?.source !== source) latest = parse(source);
  return latest;
}

function parse(source: string): ParsedSkill {
  const start = source.slice(0, SURELY_TOO_LONG);
  const fences = findFences(start);
  const frontmatter = readFrontmatter(start, fences);
  const bodyRange = findBody(source, fences);
  const body = source.slice(bodyRange.from, bodyRange.to);
  return { source, fields: readFields(frontmatter.yaml), body, bodyRange, ...frontmatter };
}

function readFrontmatter(source: string, { opening, closing }: Fences): Frontmatter {
  if (!opening)
    return { frontmatterRange: null, yaml: undefined, problem: missingFrontmatter(source) };

  const range = {
    from: opening.next,
    to: closing?.from ?? guessFrontmatterEnd(source, opening.next),
  };
  const length = codePointLength(source.slice(range.from, range.to));
  const reading = length <= LIMITS.frontmatter ? readYaml(source, range) : undefined;

  let problem: Diagnostic | null;
  if (!closing) problem = unclosedFrontmatter(source, opening, range.to);
  else if (!reading) problem = frontmatterTooLong(opening, length);
  else if (reading.fault) problem = explainFault(source, range, reading.fault);
  else problem = shapeProblem(reading.root);
  return { frontmatterRange: closing ? range : null, yaml: reading?.root, problem };
}
