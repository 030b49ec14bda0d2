/*
 * Checks real skills against the Agent Skills reference validator, before and after a portable
 * export, and that importing each export gives the skill back.
 *
 *   pip install skills-ref
 *   DESKBOOK_CORPUS=<folder> npx tsx bench/portability.ts
 */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { lintSkill, parseSkill } from "@/lib/core/skill-file";
import { makePortable } from "@/lib/core/skill-file/portable";
import { repairSkill } from "@/lib/core/skill-file/repair";
import { type CorpusSkill, corpusSkills } from "@/test/corpus";

/** The `skills-ref` package on PyPI installs its command under this name. */
const VALIDATOR = "agentskills";

interface Outcome {
  passedBefore: boolean;
  repaired: boolean;
  imports: boolean;
  passesAfter: boolean;
  restores: boolean;
}

/** What the validator objects to, or null. It reads SKILL.md and the folder's name, no more. */
function validate(folder: string, source: string): string | null {
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, "SKILL.md"), source);
  const { status, stderr } = spawnSync(VALIDATOR, ["validate", folder], { encoding: "utf8" });
  return status === 0 ? null : stderr;
}

function measure({ id, source: original, files }: CorpusSkill, scratch: string): Outcome {
  const passedBefore = validate(path.join(scratch, "original", id), original) === null;
  const { source, repairs } = repairSkill(original, { name: path.basename(id) });
  const repaired = repairs.length > 0;

  const skill = parseSkill(source);
  const error = lintSkill(skill, files).find(({ severity }) => severity === "error");
  if (error) {
    console.error(`${id} does not import: ${error.message}`);
    return { passedBefore, repaired, imports: false, passesAfter: false, restores: false };
  }

  const { name } = skill.fields;
  const portable = makePortable(source, files).source;
  const objection = validate(path.join(scratch, "portable", id, name), portable);
  if (objection !== null) console.error(objection);
  const restores = repairSkill(portable, { name }).source === source;
  if (!restores) console.error(`${id} is not restored.`);
  return { passedBefore, repaired, imports: true, passesAfter: objection === null, restores };
}

function printTotals(outcomes: Outcome[]): void {
  const labels: [keyof Outcome, string][] = [
    ["passedBefore", "pass the validator as written"],
    ["repaired", "need a repair"],
    ["imports", "import without an error"],
    ["passesAfter", "pass the validator as a portable export"],
    ["restores", "are restored from it, byte for byte"],
  ];
  for (const [key, label] of labels) {
    const count = outcomes.filter((outcome) => outcome[key]).length;
    console.log(`${String(count).padStart(4)} of ${outcomes.length} ${label}`);
  }
}

function main(): boolean {
  const skills = corpusSkills();
  if (skills.length === 0) {
    console.error("Set DESKBOOK_CORPUS to a folder that has skills under skills/.");
    return false;
  }
  const version = spawnSync(VALIDATOR, ["--version"], { encoding: "utf8" });
  if (version.status !== 0) {
    console.error(`Put ${VALIDATOR} on PATH: pip install skills-ref`);
    return false;
  }
  console.log(version.stdout.trim());

  const scratch = mkdtempSync(path.join(tmpdir(), "deskbook-portability-"));
  try {
    const outcomes = skills.map((skill) => measure(skill, scratch));
    printTotals(outcomes);
    return outcomes.every(({ passesAfter, restores }) => passesAfter && restores);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

process.exitCode = main() ? 0 : 1;
