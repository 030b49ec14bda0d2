import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { extractText } from "@/lib/formats/document-text";
import { buildDocx } from "@/lib/formats/document-text/testing";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { attach, button, byId, labelled } from "./support/page-helpers";

const DRAFT = ["4.1 Pay within 7 days.", "8.2 Liability is unlimited.", "9.1 No refunds."];

test("a redline grows over two rounds, in the attorney's own wording", async ({
  me,
  browseAs,
  model,
}) => {
  const propose = (summary: string, ...rows: string[][]) => {
    const changes = rows.map(([find, replace, reason]) => ({
      find,
      replace,
      reason,
      severity: "Material",
    }));
    model.reply(JSON.stringify({ summary, changes }));
  };
  const page = await browseAs(me);
  const message = byId(page, "composer-input");
  const card = (round: number, clause: string) =>
    labelled(page, "Proposed changes").nth(round).getByRole("listitem").filter({ hasText: clause });
  const wording = labelled(page, "The passage as it should read");

  await page.goto("/chats");
  await message.fill("/contract-red");
  await page.getByRole("option", { name: /Contract Redline/ }).click();
  await attach(page, {
    "Our template.docx": await buildDocx(DRAFT),
    "Their draft.docx": await buildDocx([...DRAFT, "10.1 Ends."]),
  });
  await expect(button(page, "Their draft.docx")).toBeVisible();
  await labelled(page, "Document").selectOption("Their draft.docx");
  propose(
    "Marked up for the customer.",
    ["within 7 days", "within 30 days", "A week is too short."],
    ["is unlimited", "is limited to the fees", "There should be a cap."],
  );
  await byId(page, "send-btn").click();
  await button(card(0, "Section 4.1"), "Accept").click();

  await button(card(0, "Section 8.2"), "Edit wording").click();
  await wording.fill("is limited to twice the fees");
  await page.context().setOffline(true);
  await button(page, "Save and accept").click();
  await expect(card(0, "Section 8.2")).toContainText("could not be reached");
  await page.context().setOffline(false);

  const chat = await me.must("GET", `/chats/${page.url().split("/").at(-1)}`);
  await me.must("PUT", `/messages/${chat.messages[1].id}/wording`, {
    change: 1,
    replace: "is nil",
  });
  await button(page, "Save and accept").click();
  await expect(card(0, "Section 8.2")).toContainText("In another window this became “is nil”");
  await inspect(page, "redline-wording", "form:has(textarea.control)");
  await button(page, "Save and accept").click();
  await expect(button(card(0, "Section 8.2"), "Edit wording")).toBeFocused();
  await expect(card(0, "Section 8.2")).toContainText("Your wording");

  propose(
    "Two more changes.",
    ["7 days", "45 days", "You asked for longer."],
    ["No refunds", "Fair refunds", "Unused fees should come back."],
  );
  await message.fill("Make it 45 days, and ask for refunds.");
  await byId(page, "send-btn").click();
  await expect(card(1, "Section 4.1")).toContainText("Accepting this replaces");
  await button(page, "Accept the rest").click();
  await expect(card(0, "Section 4.1")).toContainText("Left out of the redline");
  await expect(labelled(page, "Proposed changes").last()).toContainText("has 3 changes");
  await inspect(page, "redline-first-round", `[id="${chat.messages[1].id}"]`);
  await inspect(page, "redline-second-round", "article[aria-label=Answer]:last-child");

  const downloading = page.waitForEvent("download");
  await button(page, "Download the redline").last().click();
  const { text } = await extractText(await readFile(await (await downloading).path()), "a.docx");
  expect([...text.matchAll(/\[inserted by Author\](.*?)\[/g)].map(([, words]) => words)).toEqual([
    "45",
    "limited to twice the fees",
    "Fair",
  ]);

  await button(page, "Save as skill").first().click();
  await expect(
    page.getByRole("dialog").getByText(/Replace “is unlimited” with “is limited to twice/),
  ).toBeVisible();
  await inspect(page, "redline-as-skill");
});
