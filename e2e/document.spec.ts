import { expect } from "@playwright/test";
import { parseSkill } from "@/lib/core/skill-file";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { button, byId, labelled, NDA, saveSkill } from "./support/page-helpers";
import { choose, keys, writeAsInWord, WRITTEN_AS_IN_WORD } from "./support/write-as-in-word";

test("a table and a nested list are written without one markdown mark", async ({
  me,
  browseAs,
}) => {
  const page = await browseAs(me);
  await page.goto("/skills/new");
  await labelled(page, "Name").fill("Lease positions");
  await labelled(page, "When to use it").fill("Reviews a lease.");
  await writeAsInWord(page);

  const box = byId(page, "wizard-body");
  await expect(box.getByRole("heading")).toHaveText("Positions");
  await expect(box.getByRole("listitem").getByRole("listitem").last()).toHaveText("1.2 Renewal");
  await expect(box.getByRole("table").getByRole("columnheader")).toHaveText([
    "Clause",
    "Preferred",
    "Walk away",
  ]);
  await box.getByText("tenant only").click();
  await expect(button(page, "Bold")).toHaveAttribute("aria-pressed", "true");
  await inspect(page, "document", "#step-instructions");

  const id = await saveSkill(page);
  expect(parseSkill((await me.get(`/user-skills/${id}`)).body.source).body).toBe(
    WRITTEN_AS_IN_WORD,
  );
});

test("chips, rows and columns come from the toolbar, and each undoes", async ({ me, browseAs }) => {
  const file = "| Days | Fee |\r\n|--|--|\r\n| 30 | None |\r\n";
  const skill = await me.newSkill({
    source: NDA,
    files: [{ path: "reference/fees.md", content: file }],
  });
  const page = await browseAs(me);
  await page.goto(`/skills/${skill.id}/edit`);
  await byId(page, "wizard-body").press("ControlOrMeta+End");
  await keys(page, "[Enter]");
  await choose(page, /^Style/, "Heading");
  await keys(page, "[Ctrl+z]As ");
  await choose(page, "Insert", "perspective");
  await keys(page, " see ");
  await button(page, "Insert").click();
  await inspect(page, "document-insert", "#step-instructions");
  await page.getByRole("menuitem", { name: "reference/fees.md" }).click();
  await expect(page.locator(".doc-chip").last()).toHaveText("reference/fees.md");

  await page.getByRole("button", { name: /^fees.md/ }).click();
  await page.getByRole("cell", { name: "None" }).click();
  await choose(page, "Table", "Delete row");
  await keys(page, "[Ctrl+z]");
  await choose(page, "Table", "Insert column right");
  await keys(page, "Agreed");
  await inspect(page, "document-file");
  await button(page, "Done").click();

  await saveSkill(page);
  expect((await me.get(`/user-skills/${skill.id}`)).body.source).toContain(
    "As {{perspective}} see `reference/fees.md`",
  );
  expect((await me.get(`/skills/${skill.id}`)).body.reference_files[0].content).toBe(
    "| Days | Fee |  |\r\n|--|--| --- |\r\n| 30 | None | Agreed |\r\n",
  );
});
