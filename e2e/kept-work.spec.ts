import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { buildDocx } from "@/lib/formats/document-text/testing";
import { gate, systemOf } from "@/test/support/scripted-model";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { button, byId, labelled } from "./support/page-helpers";

const RENT = "Rent is due in seven days.";
const box = (page: Page) => byId(page, "composer-input");
const answers = (page: Page) => labelled(page, "Answer");
const unreachable = (page: Page) => page.getByText("could not be reached");

/** The next request that holds these words is lost on its way there, or its reply is. */
async function cutOnce(page: Page, words: string, when: "before" | "after") {
  let cut = false;
  await page.route("**/chats**", async (route) => {
    if (cut || !route.request().postData()?.includes(words)) return route.fallback();
    cut = true;
    if (when === "after") await route.fetch();
    await route.abort();
  });
}

async function typeAndSave(page: Page, text: string) {
  const saved = page.waitForResponse((response) => !!response.request().postData()?.includes(text));
  await box(page).fill(text);
  await saved;
}

async function secondWindow(page: Page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test("a failed, stopped or whole retry keeps the earlier answer, with its decisions and typing", async ({
  me,
  browseAs,
  model,
}) => {
  const file = await me.attach("Lease.docx", await buildDocx([RENT]));
  const skill = await me.newSkill({ frontmatter_extra: { output_format: "redline" } });
  const redline = (days: string) =>
    JSON.stringify([{ find: "seven", replace: days, severity: "Minor", reason: `Ask ${days}.` }]);
  const chat = await me.must("POST", "/chats");
  model.reply(redline("thirty"));
  await me.must("POST", `/chats/${chat.id}/messages`, {
    content: "Mark it up",
    file_ids: [file.id],
    attached_skills: [{ id: skill.id }],
  });
  const page = await browseAs(me);
  await page.goto(`/chats/${chat.id}`);
  await button(page, "Accept").click();
  await expect(button(page, "Accepted")).toBeVisible();

  model.reply({ status: 401 });
  await button(page, "Retry").click();
  await expect(answers(page).last()).toContainText("rejected Deskbook’s API key");
  await expect(button(page, "Accepted")).toBeVisible();
  await inspect(page, "failed-retry");

  model.reply({ steps: ["Half", gate().passed] });
  await button(page, "Retry").click();
  await expect(answers(page).last()).toContainText("Half");
  await button(page, "Stop").click();
  await expect(answers(page).last()).toContainText("so the answer above stays");
  await expect(button(page, "Accepted")).toBeVisible();

  await button(page, "Edit wording").click();
  await labelled(page, "The passage as it should read").fill("ninety");
  const behind = await secondWindow(page);
  model.reply(redline("sixty"));
  await cutOnce(page, "last_message_id", "after");
  await button(page, "Retry").click();
  await expect(unreachable(page)).toBeVisible();
  for (const window of [page, behind]) {
    await button(window, "Retry").click();
    await expect(answers(window)).toHaveCount(1);
    await expect(answers(window)).toContainText(/Ask sixty.*Answer 1 keeps your decisions/);
  }
  expect(model.requests).toHaveLength(4);
  await expect(answers(page)).toContainText("Answer 1 has your unsaved wording");
  await inspect(page, "retried");

  await button(page, "Show the earlier answer").click();
  await expect(answers(page)).toContainText("Answer 2 of 3");
  await button(page, "Show the earlier answer").click();
  await expect(answers(page)).toContainText("Ask thirty.");
  await expect(labelled(page, "The passage as it should read")).toHaveValue("ninety");
  await button(page, "Cancel").click();
  await expect(button(page, "Accepted")).toBeVisible();
});

test("a message is taken back whole though the reply is lost, and the answer before it stays", async ({
  me,
  browseAs,
  model,
}) => {
  const chat = await me.must("POST", "/chats");
  const needy = await me.newSkill({
    frontmatter_extra: { inputs: { required: [{ name: "side", type: "text" }] } },
  });
  const path = `/chats/${chat.id}/messages`;
  model.reply("It is fair.");
  await me.must("POST", path, { content: "Is it fair?" });
  await me.post(path, { content: "And the term?", attached_skills: [{ id: needy.id }] });
  const page = await browseAs(me);
  await page.goto(`/chats/${chat.id}`);
  await expect(box(page)).toBeEditable();

  await cutOnce(page, "last_message_id", "after");
  await button(page, "Take my message back").click();
  await expect(unreachable(page)).toBeVisible();
  await page.reload();
  await expect(box(page)).toHaveValue("And the term?");
  await expect(box(page)).toBeEditable();

  model.reply({ status: 401 });
  await button(page, "Retry").click();
  await expect(answers(page)).toContainText(["It is fair.", "rejected Deskbook’s API key"]);
});

test("a message is sent once, wherever the network is cut", async ({ me, browseAs, model }) => {
  model.always("Noted.");
  const page = await browseAs(me);
  await page.goto("/chats");
  // The first starts the chat. The second is alike, and must not pass for a repeat.
  for (const sent of [["Yes"], ["Yes", "Yes"], ["Yes", "Yes", "Yes"]]) {
    await box(page).fill("Yes");
    for (const when of ["before", "after"] as const) {
      await cutOnce(page, "attached_skills", when);
      const failed = page.waitForEvent("requestfailed", (request) => request.method() === "POST");
      await byId(page, "send-btn").click();
      await failed;
      await expect(unreachable(page)).toBeVisible();
      await expect(box(page)).toHaveValue("Yes");
    }
    await byId(page, "send-btn").click();
    await expect(labelled(page, "Your message")).toHaveText(sent);
    await expect(box(page)).toHaveValue("");
    await expect(button(answers(page).last(), "Retry")).toBeVisible();
  }
  expect(model.requests).toHaveLength(3);
  expect((await me.must("GET", "/chats")).items).toHaveLength(1);
  await page.reload();
  await expect(box(page)).toHaveValue("");
});

test("unsent words outlast a sudden reload, a second window and a spell offline", async ({
  me,
  browseAs,
  model,
}) => {
  const page = await browseAs(me);
  await page.goto("/chats");
  await box(page).fill("Is it");
  await page.reload();
  await expect(box(page)).toHaveValue("Is it");

  const other = await secondWindow(page);
  await expect(box(other)).toHaveValue("Is it");
  await typeAndSave(page, "Is it fair?");
  await typeAndSave(other, "Is it legal?");
  await Promise.all([page.reload(), other.reload()]);
  await expect(box(page)).toHaveValue("Is it fair?");
  await expect(box(other)).toHaveValue("Is it legal?");

  model.reply("It is.");
  await byId(other, "send-btn").click();
  await expect(answers(other)).toContainText("It is.");

  await page.context().setOffline(true);
  await box(page).click();
  await box(page).fill("Is it fair, offline?");
  // Until the last keystroke is in the browser's copy, closing the tab asks first.
  const wouldAsk = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await expect.poll(() => page.evaluate(wouldAsk)).toBe(false);
  await page.close();
  await other.context().setOffline(false);
  await other.goto("/chats");
  await expect(box(other)).toHaveValue("Is it fair, offline?");
  const stored = await other.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored).not.toContain("Is it");
});

test("an unknown slash command is held back, and the guide’s example works", async ({
  me,
  browseAs,
  model,
}) => {
  const example = /`(\/\S+ Can we sign this\?)`/.exec(
    readFileSync("docs/guide/chat.md", "utf8"),
  )![1]!;
  model.always("Read.");
  const page = await browseAs(me);
  await page.goto("/chats");
  await box(page).fill(example);
  await box(page).press("Enter");
  await expect(labelled(page, "What NDA Review asks for")).toBeVisible();
  await button(page, "Remove NDA Review").click();

  await me.newSkill({ slug: "rent-check", display_name: "Rent Check" });
  await box(page).fill(" /rent, is it fair?");
  await box(page).press("Enter");
  await expect(page.getByText("no skill is named /rent.")).toBeVisible();
  await expect(button(page, "Use Rent Check")).toBeVisible();
  await inspect(page, "unknown-command");
  expect(model.requests).toEqual([]);
  await button(page, "Use Rent Check").click();
  await byId(page, "send-btn").click();
  await expect(labelled(page, "Your message")).toHaveText("Rent Checkis it fair?");
  await expect(button(page, "Retry")).toBeVisible();
  expect(systemOf(model.requests[0]!)).toContain("# Skill: Rent Check");

  await box(page).fill("/month is the price");
  await box(page).press("Enter");
  await button(page, "Send as ordinary text").click();
  await expect(answers(page).last()).toContainText("No skill is named /month");
});

test("a table keeps a cell through a failed retry, is renamed, and outlives its model", async ({
  me,
  admin,
  browseAs,
  model,
}) => {
  const spare = await admin.must("POST", "/admin/models", {
    name: "Spare",
    provider: "compatible",
    provider_model: "spare",
    base_url: model.url,
    tier: 4,
    context_tokens: 32_000,
  });
  const file = await me.attach("Lease.txt", RENT);
  const cell = (answer: string) => JSON.stringify({ found: true, answer, quotes: [RENT] });
  model.reply(cell("Seven days"));
  const table = await me.must("POST", "/tabular/execute", {
    skill_name: (await me.newSkill()).slug,
    document_ids: [file.id],
    columns: [{ name: "Rent", query: "When is it due?" }],
    model: "Spare",
  });
  const page = await browseAs(me);
  await page.goto(`/tables/${table.id}`);
  const grid = labelled(page, "Grid");
  await expect(grid).toContainText("Seven days");

  const { passed, open } = gate();
  model.reply({ steps: [passed, "Eh?"] });
  model.reply("Eh?");
  await button(page, "Retry Rent for Lease.txt").click();
  await expect(grid).toContainText(/Seven days.*Retrying…/);
  open();
  await expect(grid).toContainText(/Seven days.*The retry failed/);

  await admin.must("DELETE", `/admin/models/${spare.id}`);
  await button(page, "Retry Rent for Lease.txt").click();
  await expect(grid).toContainText(/Seven days.*Spare is no longer connected/);
  await inspect(page, "failed-cell-retry");
  await button(page, "Change model").click();
  await inspect(page, "table-model", "[role=dialog]");
  await button(page, "Save").click();
  await expect(page.getByText("on scripted-model")).toBeVisible();
  model.reply(cell("A week"));
  await button(page, "Retry Rent for Lease.txt").click();
  await expect(grid).toContainText("A week");

  await button(page, "Rename table").click();
  await labelled(page, "Name").fill("Warehouse leases");
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Warehouse leases");
});

test("a search that finds nothing keeps the library’s selection", async ({ me, browseAs }) => {
  const page = await browseAs(me);
  await page.goto("/skills");
  await labelled(page, "Select NDA Review").check();
  await page.getByRole("searchbox").fill("zzzzqqq");
  await expect(page.getByText("Nothing matches")).toBeVisible();
  await page.getByRole("link", { name: "Clear search and filters" }).click();
  await expect(labelled(page, "Select NDA Review")).toBeChecked();
});
