import inc from "semver/functions/inc.js";
import lt from "semver/functions/lt.js";
import valid from "semver/functions/valid.js";
import { quoted } from "../text";
import type { SkillFields, SkillInput } from "../types";

type Level = "major" | "minor" | "patch";

type Reason = [level: Level, what: string];

export interface VersionAdvice {
  level: Level;
  version: string;
  /** A sentence that says why. */
  reason: string;
}

/**
 * The version that an edit calls for. Null if the author has already gone at least that far, or if
 * the skill does not use semantic versions.
 */
export function versionAdvice(before: SkillFields, after: SkillFields): VersionAdvice | null {
  const reasons = [...outputChanges(before, after), ...inputChanges(before.inputs, after.inputs)];
  const level = (["major", "minor"] as const).find((one) => reasons.some(([of]) => of === one));
  const version = inc(before.version, level ?? "patch");
  if (!version || !valid(after.version) || !lt(after.version, version)) return null;

  const causes = reasons.filter(([of]) => of === level).map(([, what]) => what);
  const reason = level
    ? `This edit ${new Intl.ListFormat("en").format(causes)}.`
    : "This edit leaves the inputs and the output format as they were.";
  return { level: level ?? "patch", version, reason };
}

function* outputChanges(before: SkillFields, after: SkillFields): Generator<Reason> {
  const columnsOf = ({ columns }: SkillFields): string =>
    JSON.stringify(columns.map(({ name }) => name));
  if (before.outputFormat !== after.outputFormat) yield ["major", "changes the output format"];
  else if (columnsOf(before) !== columnsOf(after)) yield ["major", "changes the table’s columns"];
}

/** Major is whatever could stop a request that worked before, or change what it means. */
function* inputChanges(before: SkillInput[], after: SkillInput[]): Generator<Reason> {
  const mustBeGiven = (input: SkillInput): boolean => input.required && input.default === undefined;
  for (const { name } of before) {
    if (after.every((input) => input.name !== name)) {
      yield ["major", `removes the input ${quoted(name)}`];
    }
  }
  for (const input of after) {
    const name = quoted(input.name);
    const old = before.find((candidate) => candidate.name === input.name);
    if (!old) {
      yield mustBeGiven(input)
        ? ["major", `adds the required input ${name}`]
        : ["minor", `adds the optional input ${name}`];
      continue;
    }
    if (old.default !== input.default) yield ["major", `changes the default of ${name}`];
    else if (mustBeGiven(input) && !mustBeGiven(old)) yield ["major", `makes ${name} required`];
    if (old.type !== input.type) yield ["major", `changes the type of ${name}`];
    if (old.choices.some((choice) => !input.choices.includes(choice))) {
      yield ["major", `removes a choice from ${name}`];
    }
    if (input.choices.some((choice) => !old.choices.includes(choice))) {
      yield ["minor", `adds a choice to ${name}`];
    }
  }
}
