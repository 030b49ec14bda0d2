import parseVersion from "semver/functions/parse.js";
import { error, warning } from "../diagnostics";
import { fieldNode } from "../fields/locate";
import { LIMITS } from "../limits";
import { isReservedName, isWellFormedName, slugify } from "../names";
import type { ParsedSkill } from "../parse-skill";
import { quoted } from "../text";
import type { Diagnostic, Fix } from "../types";
import { replaceScalar } from "./fixes";
import { fieldRange } from "./places";

export function* checkIdentity(skill: ParsedSkill): Generator<Diagnostic> {
  yield* checkName(skill);
  if (skill.fields.description.trim() === "") {
    const range = fieldRange(skill, "description");
    yield error("missing_description", "description", range, "Describe when to use this skill.");
  }
  yield* checkVersion(skill);
}

function* checkName(skill: ParsedSkill): Generator<Diagnostic> {
  const { name } = skill.fields;
  const range = fieldRange(skill, "name");
  if (name.trim() === "") {
    yield error("missing_name", "name", range, "Give the skill a short name, such as nda-review.");
  } else if (!isWellFormedName(name)) {
    const message = `Write the name in lower-case letters and digits joined by single hyphens, up to ${LIMITS.name} characters.`;
    yield error("invalid_name", "name", range, message, changeTo(skill, "name", slugify(name)));
  } else if (isReservedName(name)) {
    const message = `The name ${quoted(name)} is reserved by AI tools. Choose another.`;
    yield error("reserved_name", "name", range, message, changeTo(skill, "name", slugify(name)));
  }
}

function* checkVersion(skill: ParsedSkill): Generator<Diagnostic> {
  const { version } = skill.fields;
  // The library forgives a leading v and outer spaces. Other tools do not.
  if (version === "" || (/^\d\S*$/.test(version) && parseVersion(version))) return;

  const [, major, minor = "0", patch = "0"] =
    /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?$/i.exec(version.trim()) ?? [];
  const completed = parseVersion(`${major}.${minor}.${patch}`)?.version;
  yield warning(
    "invalid_version",
    "version",
    fieldRange(skill, "version"),
    "Write the version as three numbers, such as 1.0.0, so that tools can tell which is newer.",
    completed === undefined ? undefined : changeTo(skill, "version", completed),
  );
}

function changeTo(skill: ParsedSkill, field: "name" | "version", value: string): Fix | undefined {
  return replaceScalar(`Change to ${value}`, fieldNode(skill.yaml, field), value);
}
