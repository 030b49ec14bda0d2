import { argumentSlots, loneDigitsIn } from "../body/argument-slots";
import { strandedTiers } from "../body/stranded-tiers";
import { insertAt, warning } from "../diagnostics";
import { isFence } from "../fences";
import { type Line, quoted } from "../text";
import type { Diagnostic } from "../types";
import type { LintContext } from "./context";
import { bodyStart, matchRange } from "./places";

const INLINE_COMMAND = /(?<!\S)!`[^`\n]+`/g;
const COMMAND_FENCE = /^[ \t]*`{3,}!/;

/** A lone `$1` may be an argument, which `checkArguments` reports. */
const DOLLAR_AMOUNT =
  /(?<!\\)\$(?:\d+(?:[,.]\d+)+|\d{2,}|\d(?=[KMBkm]\b| (?:thousand|million|billion)))/g;

const SKILL_KEY = /^(?:name|description|lq_ai):/;
const YAML_LINE = /^(?:[\w-]+:|\s|-|$)/;

export function* checkEmptyBody(context: LintContext): Generator<Diagnostic> {
  if (context.body.trim() === "") {
    const message = "Write the instructions that the model should follow.";
    yield warning("empty_body", "body", bodyStart(context), message);
  }
}

/** Left behind when a whole SKILL.md is pasted into the instructions. */
export function* checkSecondFrontmatter({ outline }: LintContext): Generator<Diagnostic> {
  let opening: Line | undefined;
  let hasSkillKey = false;
  for (const line of outline.prose) {
    if (isFence(line.text)) {
      if (opening && hasSkillKey) {
        const message =
          "This second block of settings is read as instructions. Move its values to the top, then delete it.";
        yield warning("second_frontmatter", "body", { from: opening.from, to: line.to }, message);
      }
      opening = line;
      hasSkillKey = false;
    } else if (!YAML_LINE.test(line.text)) opening = undefined;
    else hasSkillKey ||= SKILL_KEY.test(line.text);
  }
}

/** It explains why a skill is held to a stricter tier than its settings show. */
export function* checkStrandedTiers(context: LintContext): Generator<Diagnostic> {
  for (const { tier, range } of strandedTiers(context)) {
    if (tier >= (context.fields.minimumInferenceTier ?? Infinity)) continue;
    const message = `This line holds the skill to tier ${tier}. Choose its tier under Confidentiality, then delete the line.`;
    yield warning("stranded_tier", "body", range, message);
  }
}

export function* checkCommands({ body, bodyRange, outline }: LintContext): Generator<Diagnostic> {
  const inline = Array.from(body.matchAll(INLINE_COMMAND), (match) =>
    matchRange(match, bodyRange.from),
  );
  const fenced = outline.codeFences.filter(({ text }) => COMMAND_FENCE.test(text));
  const message =
    "Deskbook never runs this command, though Claude Code would. Replace it with the text that it should produce.";
  for (const range of [...inline, ...fenced])
    yield warning("shell_substitution", "body", range, message);
}

export function* checkAmounts({ body, bodyRange }: LintContext): Generator<Diagnostic> {
  for (const match of body.matchAll(DOLLAR_AMOUNT)) {
    const range = matchRange(match, bodyRange.from);
    const message = `${quoted(match[0])} is safe here, but Claude Code would take it for an argument. A portable export puts a backslash before it. If you copy this file by hand, add one yourself.`;
    const fix = insertAt("Add a backslash", range.from, "\\");
    yield warning("dollar_amount", "body", range, message, fix);
  }
}

/** Says when a lone `$1` will be replaced, since it could as well have been an amount. */
export function* checkArguments(context: LintContext): Generator<Diagnostic> {
  const { digits } = argumentSlots(context);
  for (const { digit, at } of loneDigitsIn(context.body)) {
    const index = digits.get(digit);
    if (index === undefined) continue;
    const from = context.bodyRange.from + at;
    const message = `“$${digit}” is replaced by word ${index + 1} of what is typed after the skill's name. If you meant a sum of money, keep it as an amount.`;
    const fix = insertAt("Keep it as an amount", from, "\\");
    yield warning("dollar_argument", "body", { from, to: from + 2 }, message, fix);
  }
}

export function* checkClaudeVariables({ body, bodyRange }: LintContext): Generator<Diagnostic> {
  for (const match of body.matchAll(/\$\{CLAUDE_(?!SKILL_DIR\})[A-Z_]+\}/g)) {
    const message = `Only Claude Code can fill in ${quoted(match[0])}, so here it is sent as typed. Move any file that it leads to into this skill.`;
    yield warning("claude_variable", "body", matchRange(match, bodyRange.from), message);
  }
}
