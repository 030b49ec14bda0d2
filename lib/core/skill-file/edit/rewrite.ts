import { error } from "../diagnostics";
import { type ParsedSkill, parseSkill } from "../parse-skill";
import { applyEdits, lineBreakOf, lineEnd } from "../text";
import type { Diagnostic, TextEdit, TextRange } from "../types";
import {
  copyOf,
  type Draft,
  type DraftMap,
  entriesOf,
  expandAliases,
  fulfils,
  keptNodes,
} from "../yaml/draft";
import { asRevision } from "../yaml/members";
import { BlockPrinter } from "../yaml/print-block";

/** An edit was refused because the frontmatter is broken, or would pass a limit. */
export class SkillEditError extends Error {
  override readonly name = "SkillEditError";

  constructor(readonly problem: Diagnostic) {
    super(problem.message);
  }
}

/** The result of some edits, or null if one of them is refused. */
export function unlessRefused<T>(edit: () => T): T | null {
  try {
    return edit();
  } catch (thrown) {
    if (thrown instanceof SkillEditError) return null;
    throw thrown;
  }
}

export type EditableSkill = ParsedSkill & { frontmatterRange: TextRange };

export function parseForEditing(source: string): EditableSkill {
  const skill = parseSkill(source);
  if (skill.problem) throw new SkillEditError(skill.problem);
  // A skill without frontmatter always has a problem.
  return skill as EditableSkill;
}

/** The source with its frontmatter changed to say `draft`. Nothing is returned unverified. */
export function rewriteFrontmatter(skill: EditableSkill, draft: DraftMap): string {
  let problem: Diagnostic | null = null;
  for (const edit of candidateEdits(skill, draft)) {
    const result = parseSkill(applyEdits(skill.source, [edit]));
    problem = result.problem;
    if (!problem && fulfils(result.yaml, draft)) return result.source;
  }
  const message = "This change cannot be made safely here. Make it in the Source view.";
  problem ??= error("yaml_not_editable", "frontmatter", skill.frontmatterRange, message);
  throw new SkillEditError(problem);
}

/** From the most faithful to the most certain. The first nearly always holds. */
function* candidateEdits(skill: EditableSkill, draft: DraftMap): Generator<TextEdit> {
  const kept = new Set(keptNodes(draft));
  const withLiveAliases = expandAliases(draft, (target) => !kept.has(target));
  yield revise(skill, withLiveAliases, true);

  // A block scalar can swallow a comment below it, and a moved alias can precede its anchor.
  const withoutAliases = expandAliases(draft, () => true);
  yield revise(skill, withoutAliases, false);

  // Rare syntax, such as an alias used as a key, costs the layout but not the data.
  const printed = printRoot(new BlockPrinter(skill.source, false), copyOf(draft));
  yield { ...skill.frontmatterRange, insert: printed + lineBreakOf(skill.source) };
}

function revise(skill: EditableSkill, draft: Draft, useBlockScalars: boolean): TextEdit {
  const { source, yaml, frontmatterRange } = skill;
  const printer = new BlockPrinter(source, useBlockScalars);
  if (yaml?.kind !== "map") {
    const end = frontmatterRange.to;
    return { from: end, to: end, insert: printRoot(printer, draft) + lineBreakOf(source) };
  }
  const revision = asRevision(yaml, draft);
  if (!revision) return { ...yaml.range, insert: printRoot(printer, draft) };
  return {
    from: yaml.range.from,
    to: lineEnd(source, yaml.range.to),
    insert: printer.revise(revision),
  };
}

function printRoot(printer: BlockPrinter, draft: Draft): string {
  return printer.print(entriesOf(draft), 0) || "{}";
}
