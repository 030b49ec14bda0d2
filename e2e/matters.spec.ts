import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { button, byId, labelled, link } from "./support/page-helpers";

test("a skill keeps a note in a matter, which its owner reads and resets", async ({
  me,
  browseAs,
  model,
}) => {
  const page = await browseAs(me);
  await page.goto("/matters");
  await button(page, "New matter").click();
  await labelled(page, "Name").fill("Warehouse lease");
  await button(page, "Create matter").click();
  await link(page, "New chat").click();

  model.call("skill_workspace_write", {
    name: "key-dates.md",
    content: "1 April 2031: cure the breach",
    expected_revision: null,
  });
  model.reply("**Tuesday 1 April 2031.** Saved.");
  await byId(page, "composer-input").fill("/deadline-tracker When must we cure?");
  await byId(page, "send-btn").click();
  await expect(labelled(page, "Answer")).toContainText("Deadline Tracker cannot run its scripts");
  await expect(labelled(page, "Matter").locator(":checked")).toHaveText("Warehouse lease");

  await link(page, "Matters").click();
  await expect(labelled(page, "Warehouse lease").getByRole("listitem")).toHaveCount(1);
  await inspect(page, "matters");
  await link(page, "Saved skill work").click();
  await button(page, "Read").click();
  await expect(labelled(page, "key-dates.md")).toHaveText("1 April 2031: cure the breach");
  await inspect(page, "saved-work");
  await button(page, "Reset").click();
  await button(page, "Reset for good").click();
  await expect(page.getByText("Nothing is saved")).toBeVisible();
});
