import { expect, test } from "vitest";
import { composeSkill, lintSkill, parseSkill } from "@/lib/skill-file";
import { findConfidential } from ".";
import { textsOf, withInput, withReplacement } from "./skill-texts";

const sources = { messages: ["We act for Zorvex Fictional Ltd."], documents: [] };
const folder = {
  source: composeSkill(
    {
      name: "zorvex-leases",
      title: "Zorvex leases",
      description: "Zorvex Fictional Ltd wants its leases checked.",
      tags: ["zorvex"],
      triggerExamples: ["check this for Zorvex"],
      inputs: [{ name: "side", required: false, type: "text", default: "Zorvex", choices: [] }],
    },
    "Protect Zorvex’s deposit.",
  ),
  files: [
    { path: "examples/zorvex.md", text: "Zorvex signed." },
    { path: "assets/logo.png", text: null },
  ],
};

const check = (subject: typeof folder) =>
  findConfidential(
    textsOf(subject).map(({ text }) => text),
    sources,
  );

test.each([
  ["an input", withInput, "Protect {{party_name}}’s deposit."],
  [
    "other words",
    (...[subject, finding]) => withReplacement(subject, finding, "{the: client}"),
    "Protect {the: client}’s deposit.",
  ],
] satisfies [string, typeof withInput, string][])(
  "a name that becomes %s is gone from every part of a valid skill",
  (_name, change, body) => {
    const changed = change(folder, check(folder)[0]!);
    const skill = parseSkill(changed.source);
    expect(JSON.stringify(changed)).not.toMatch(/zorvex/i);
    expect(skill.body).toBe(body);
    expect(changed.files[1]).toEqual(folder.files[1]);
    expect(lintSkill(skill).filter(({ severity }) => severity !== "advice")).toEqual([]);
  },
);
