import { expect, test } from "vitest";
import { composeSkill, lintSkill, parseSkill } from "@/lib/core/skill-file";
import { TEMPLATES } from "./templates";

test.each(TEMPLATES.filter(({ body }) => body))(
  "the $label template has no error or warning",
  ({ fields, body }) => {
    const skill = parseSkill(composeSkill({ name: "a", description: "D.", ...fields }, body));
    expect(lintSkill(skill, []).filter(({ severity }) => severity !== "advice")).toEqual([]);
  },
);
