import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import type { SkillInput } from "@/lib/core/skill-file";
import { InputFormPreview } from "./input-form-preview";

test.each([
  ["true", "◉ Yes  ○ No"],
  ["True", "◉ Yes  ○ No"],
  ["FALSE", "○ Yes  ◉ No"],
  ["perhaps", "○ Yes  ○ No"],
  [undefined, "○ Yes  ○ No"],
])("a default of %s is shown as %s", (text, shown) => {
  const inputs: SkillInput[] = [
    { name: "mutual", required: false, type: "boolean", default: text, choices: [] },
  ];
  expect(renderToStaticMarkup(createElement(InputFormPreview, { inputs }))).toContain(shown);
});
