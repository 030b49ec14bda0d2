import type { ParsedSkill } from "../parse-skill";
import { type Line, linesOf } from "../text";
import { settingsOf } from "./fences";
import { findSettings } from "./find-settings";
import { withoutComments } from "./first-paragraph";
import { inserting, type Mend, replacing } from "./mend";

/** Further down, settings are more likely a sample in a prompt. Comments do not count. */
const MAX_LINES_OF_TEXT = 3;
const CODE_FENCE = /^\s*(?:`{3}|~{3})/;
const NAMES_A_SKILL = [/^name:/m, /^description:/m];

/** A licence comment, a heading or a chat's “Here it is” above the settings would disable them all. */
export function* movePreamble(skill: ParsedSkill): Generator<Mend> {
  if (settingsOf(skill)) return;
  const { source } = skill;
  for (const line of linesNearTop(source)) {
    const block = /^\s*[-\u2010-\u2015]/.test(line.text) ? findSettings(source, line.from) : null;
    if (!block?.opening || !block.closing) continue;
    const settings = source.slice(block.from, block.closing.from);
    if (!NAMES_A_SKILL.every((key) => key.test(settings))) continue;

    const { next } = block.closing;
    const preamble = source.slice(0, line.from).trim();
    yield {
      code: "preamble_moved",
      message: "Moved the text above the settings to below them, so that they take effect.",
      edits: [
        replacing({ from: 0, to: line.from }, ""),
        inserting(next, `${source[next - 1] === "\n" ? "" : "\n"}\n${preamble}\n`),
      ],
    };
    return;
  }
}

function* linesNearTop(source: string): Generator<Line> {
  let written = 0;
  for (const line of withoutComments(linesOf(source))) {
    if (CODE_FENCE.test(line.text) || written > MAX_LINES_OF_TEXT) return;
    if (line.text.trim() === "") continue;
    yield line;
    written += 1;
  }
}
