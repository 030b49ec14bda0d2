import { expect } from "@playwright/test";
import { parseSkill } from "@/lib/core/skill-file";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { byId, labelled, paste, saveSkill } from "./support/page-helpers";

const clause = (level: number, number: string, words: string) =>
  `<p style="mso-list:l0 level${level} lfo1"><span style="mso-list:Ignore">${number}</span>${words}</p>`;
const row = (...cells: string[]) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;

const FROM_WORD = [
  "<h2>Positions</h2>",
  clause(1, "1.2", "Cap liability at <b>$1,000,000</b>"),
  clause(2, "(a)", "except for"),
  clause(3, "(i)", "fraud"),
  `<table>${row("Topic", "Fallback", "Walk away")}${row("Term", "Two years", "Perpetual")}</table>`,
].join("");

test("a playbook pasted from Word keeps its shape, and later pastes keep to their cells", async ({
  me,
  browseAs,
}) => {
  const page = await browseAs(me);
  await page.goto("/skills/new");
  await labelled(page, "Name").fill("Supply positions");
  await labelled(page, "When to use it").fill("Reviews a supply agreement.");
  const box = byId(page, "wizard-body");
  await box.press("ControlOrMeta+a");
  await paste(page, "Positions", FROM_WORD);
  await expect(box.getByRole("listitem").last()).toHaveText("(i) fraud");

  await box.getByRole("cell", { name: "Two years" }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await paste(page, "or three\nif A|B agree");
  await expect(box.getByRole("cell").first()).toHaveText("Term");
  await expect(box.getByRole("cell").nth(1)).toContainText("if A|B agree");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await paste(page, "Law\tOhio\tAbroad", `<table>${row("Law", "Ohio", "Abroad")}</table>`);
  await expect(box.getByRole("cell").last()).toHaveText("Abroad");
  await expect(page.getByText("Claude Code")).toHaveCount(0);
  await inspect(page, "pasted", "#step-instructions");

  const { source } = (await me.get(`/user-skills/${await saveSkill(page)}`)).body;
  expect(parseSkill(source).body.trim().split("\n")).toEqual([
    "## Positions",
    "",
    "- 1.2 Cap liability at **$1,000,000**",
    "  - (a) except for",
    "    - (i) fraud",
    "",
    "| Topic | Fallback | Walk away |",
    "| - | - | - |",
    "| Term | Two years<br>or three<br>if A\\|B agree | Perpetual |",
    "| Law | Ohio | Abroad |",
  ]);
});
