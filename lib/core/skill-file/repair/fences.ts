import { findFences } from "../fences";
import type { ParsedSkill } from "../parse-skill";
import type { Line } from "../text";
import { findSettings, type SettingsBlock } from "./find-settings";
import { inserting, type Mend, replacing } from "./mend";

const FENCE = "---";

export function* mendFences(skill: ParsedSkill): Generator<Mend> {
  const { source } = skill;
  const block = settingsOf(skill);
  if (!block) return;
  const { opening, closing, end } = block;

  const start = opening?.from ?? block.from;
  if (start > 0) {
    const message = "Removed the blank lines before the skill's settings.";
    const edits = [replacing({ from: 0, to: start }, "")];
    yield { code: "leading_blank_lines", message, edits, invisible: true };
  }
  if (opening) yield* retype(opening, "opens");
  else yield addFence(block.from, `${FENCE}\n`, "opens");

  if (closing) yield* retype(closing, "closes");
  else if (end !== undefined) {
    yield addFence(end, source[end - 1] === "\n" ? `${FENCE}\n` : `\n${FENCE}\n`, "closes");
  }
}

/** Null for a plain prompt. Settings that already work are never second-guessed. */
export function settingsOf({ source, problem, fields }: ParsedSkill): SettingsBlock | null {
  const { opening, closing } = findFences(source);
  const works = !problem && (fields.name !== "" || fields.description !== "");
  return works && opening ? { opening, closing, from: opening.next } : findSettings(source);
}

function* retype(line: Line, role: "opens" | "closes"): Generator<Mend> {
  if (line.text === FENCE) return;
  const edits = [replacing(line, FENCE)];
  if (line.text.trim() === FENCE) {
    const message = `Removed the spaces around the line (---) that ${role} the settings.`;
    yield { code: "fence_spaces", message, edits, invisible: true };
  } else {
    const message = `Changed the line that ${role} the settings to three plain hyphens.`;
    yield { code: "fence_mistyped", message, edits };
  }
}

function addFence(offset: number, text: string, role: "opens" | "closes"): Mend {
  const message = `Added the line of three hyphens that ${role} the settings.`;
  return { code: "fence_added", message, edits: [inserting(offset, text)] };
}
