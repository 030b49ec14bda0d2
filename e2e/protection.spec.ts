import { expect, type Page } from "@playwright/test";
import { type ApiClient, unique } from "@/test/support/api-client";
import type { ScriptedModel } from "@/test/support/scripted-model";
import { test as base, type Deskbook, startDeskbook, WITH_ADMIN } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { attach, button, byId, labelled, link } from "./support/page-helpers";

// A Deskbook of their own, since these add a model and change the firm's floor.
const test = base.extend<object, { deskbook: Deskbook }>({
  deskbook: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const deskbook = await startDeskbook(WITH_ADMIN);
      await use(deskbook);
      await deskbook.stop();
    },
    { scope: "worker" },
  ],
});
test.describe.configure({ mode: "default" });

test.beforeAll(async ({ admin, deskbook }) => {
  const connection = {
    provider: "compatible",
    base_url: deskbook.model.url,
    provider_model: "in-house",
  };
  await admin.must("POST", "/admin/models", {
    ...connection,
    name: "in-house",
    tier: 1,
    context_tokens: 100_000,
  });
});

const LEASE = { "lease.txt": Buffer.from("The rent is nine fictional crowns.") };

function newMatter(me: ApiClient, name: string, minimum_inference_tier: number | null) {
  return me.must("POST", "/matters", { name, minimum_inference_tier });
}

function modelsAsked(model: ScriptedModel): string[] {
  return [...new Set(model.requests.map(({ body }) => body.model))];
}

async function newChatIn(page: Page, matter: string): Promise<void> {
  await link(page, "Matters").click();
  await link(page.getByRole("region", { name: matter }), "New chat").click();
  await expect(labelled(page, "Matter").locator(":checked")).toHaveText(matter);
}

test("an unsent message comes back with its matter, tier, model and skills", async ({
  me,
  browseAs,
  model,
}) => {
  await newMatter(me, "Warehouse lease", 1);
  await newMatter(me, "Office party", null);
  await me.newSkill({ slug: "rent-check", display_name: "Rent Check" });
  const page = await browseAs(me);
  const input = byId(page, "composer-input");
  await page.goto("/skills");
  await newChatIn(page, "Warehouse lease");
  await input.fill("/rent-ch");
  await page.getByRole("option", { name: /Rent Check/ }).click();
  await attach(page, LEASE);
  await expect(button(page, "Tier 1 · Warehouse lease")).toBeVisible();
  await expect(labelled(page, "Goes to")).toHaveValue("in-house");
  await input.fill("Is the rent fair?");

  async function expectItBack(): Promise<void> {
    await expect(input).toHaveValue("Is the rent fair?");
    await expect(labelled(page, "Matter").locator(":checked")).toHaveText("Warehouse lease");
    await expect(labelled(page, "Goes to")).toHaveValue("in-house");
    await expect(button(page, "Remove Rent Check")).toBeVisible();
    await expect(button(page, "Tier 1 · Warehouse lease")).toBeVisible();
  }
  await link(page, "Library").click();
  await expect(page).toHaveURL(/skills/);
  await page.goBack();
  await expectItBack();

  await newChatIn(page, "Office party");
  await expect(input).toHaveValue("");
  await expect(button(page, "lease.txt")).toBeHidden();

  await link(page, "Library").click();
  await link(page, "Chat").click();
  await expectItBack();
  await expect(page.getByText("Confidentiality: tier 1 or stricter")).toBeVisible();
  await page.reload();
  await expectItBack();
  await inspect(page, "unsent-message");

  model.reply("It is fair.");
  await input.press("Enter");
  await expect(labelled(page, "Answer")).toContainText("in-house · tier 1");
  expect(modelsAsked(model)).toEqual(["in-house"]);
  await page.goBack();
  await expect(input).toHaveValue("");
  await page.reload();
  await expect(input).toHaveValue("");
});

test("a message written under a tier keeps it when it leaves its matter, and after a reload", async ({
  me,
  browseAs,
  model,
}) => {
  await newMatter(me, "Warehouse lease", 1);
  const page = await browseAs(me);
  await page.goto("/skills");
  await newChatIn(page, "Warehouse lease");
  await byId(page, "composer-input").fill("Is the rent fair?");
  const saved = page.waitForResponse((response) =>
    /"matter_id":null/.test(response.request().postData() ?? ""),
  );
  await labelled(page, "Matter").selectOption("");
  await saved;
  await page.goto("/chats");
  model.reply("It is fair.");
  await byId(page, "send-btn").click();
  await expect(labelled(page, "Answer")).toContainText("It is fair.");
  await expect(button(page, "Confidentiality Tier 1")).toBeVisible();
  expect(modelsAsked(model)).toEqual(["in-house"]);
});

test("a document shows its tier and matter under New table, until it is loosened", async ({
  me,
  admin,
  browseAs,
  model,
}) => {
  await newMatter(me, "Warehouse lease", 1);
  const page = await browseAs(me);
  await page.goto("/skills");
  await newChatIn(page, "Warehouse lease");
  await attach(page, LEASE);
  await expect(button(page, "Tier 1 · Warehouse lease")).toBeVisible();

  await page.goto("/tables");
  await button(page, "New table").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("Tier 1 · Warehouse lease");
  await labelled(dialog, "lease.txt").check();
  await expect(dialog).toContainText("tier 4, not allowed here");
  await expect(dialog).toContainText("A document requires a model of tier 1");
  await inspect(page, "table-refused", "[role=dialog]");
  model.always('{"found": false}');
  await labelled(dialog, "Goes to").selectOption("in-house");
  await button(dialog, "Fill the table").click();
  await expect(page).toHaveURL(/tables\/./);
  await expect(page.getByText("Not found").first()).toBeVisible();
  await expect(page.getByText("Tier 1 · Warehouse lease")).toBeVisible();
  expect(modelsAsked(model)).toEqual(["in-house"]);
  await inspect(page, "table-protected");

  await page.goto("/account/documents");
  await inspect(page, "documents-protected");
  await button(page, "Confidentiality of lease.txt").click();
  await labelled(page, "Where may it be sent?").selectOption("4");
  await inspect(page, "loosen-document", "[role=dialog]");
  await button(page, "Loosen the tier").click();
  await expect(page.getByText("Tier 4 · Warehouse lease")).toBeVisible();

  const log = await browseAs(admin);
  await log.goto("/admin/audit-log");
  await labelled(log, "Action").selectOption("Loosened a confidentiality tier");
  await expect(log.getByText("a document, from tier 1 to tier 4")).toBeVisible();
  await inspect(log, "loosenings");
});

test("an older Models page lifts neither the firm's floor nor a model's tier", async ({
  admin,
  browseAs,
  model,
}) => {
  const name = unique("cloud");
  const cloud = {
    provider: "compatible",
    base_url: model.url,
    provider_model: name,
    name,
    context_tokens: 9000,
  };
  const { id } = await admin.must("POST", "/admin/models", { ...cloud, tier: 2 });
  const [first, second] = [await browseAs(admin), await browseAs(admin)];
  const floor = (page: Page) => labelled(page, "Where may the firm’s material be sent?");
  for (const page of [first, second]) await page.goto("/admin/models");
  await floor(first).selectOption("2");
  await button(first, "Save rules").click();
  await expect(first.getByText("Saved. The rules apply")).toBeVisible();

  const budget = labelled(second, "Room for the list of skills, in characters");
  await budget.fill("");
  await button(second, "Save rules").click();
  await expect(second.getByText("Use a whole number from 0 to 200,000.")).toBeVisible();
  await budget.fill("9992");
  await floor(second).selectOption("3");
  await button(second, "Save rules").click();
  await expect(second.getByText("This has been set to tier 2 since you opened it")).toBeVisible();
  await floor(second).selectOption("");
  await labelled(second, "Instructions for every answer").fill("Be brief.");
  await button(second, "Save rules").click();
  await expect(floor(second)).toHaveValue("2");
  expect(await admin.must("GET", "/admin/settings")).toMatchObject({
    minimum_inference_tier: 2,
    operator_instructions: "Be brief.",
    catalogue_budget: 9992,
  });

  await floor(second).selectOption("");
  await expect(second.getByText("This is looser than tier 2")).toBeVisible();
  await button(second, "Save rules").click();
  await expect(second.getByText("This is looser than tier 2")).toBeHidden();
  await first.goto("/admin/audit-log?action=tier.loosened");
  await expect(first.getByText("the firm’s floor, from tier 2 to no limit")).toBeVisible();

  await second.getByRole("button", { name: `Edit ${name}` }).click();
  await admin.must("PATCH", `/admin/models/${id}`, { tier: 4 });
  await labelled(second, "Context size, in tokens").fill("32,000");
  await button(second, "Save model").click();
  await expect(second.getByRole("dialog")).toBeHidden();
  expect((await admin.must("GET", "/models")).items).toContainEqual(
    expect.objectContaining({ name, tier: 4, context_tokens: 32_000 }),
  );
  await admin.must("DELETE", `/admin/models/${id}`);
});

test("an older page loosens neither a matter nor a chat", async ({ me, browseAs }) => {
  const matter = await newMatter(me, "Warehouse lease", null);
  const page = await browseAs(me);
  await page.goto("/matters");
  await button(page, "Edit Warehouse lease").click();
  await me.must("PATCH", `/matters/${matter.id}`, { minimum_inference_tier: 1 });
  await labelled(page, "Name").fill("Warehouse");
  await button(page, "Save").click();
  await expect(page.getByRole("region", { name: "Warehouse" })).toContainText("Tier 1");

  const chat = await me.must("POST", "/chats", {});
  await page.goto(`/chats/${chat.id}`);
  await button(page, "Confidentiality").click();
  await me.must("PATCH", `/chats/${chat.id}`, { minimum_inference_tier: 1 });
  await labelled(page, "Where may it be sent?").selectOption("3");
  await button(page, "Save").click();
  await expect(page.getByText("This has been set to tier 1 since you opened it")).toBeVisible();
  expect((await me.must("GET", `/chats/${chat.id}`)).minimum_inference_tier).toBe(1);
});

test("an editor that was opened before its matter was tightened saves at the new tier", async ({
  me,
  admin,
  browseAs,
  model,
}) => {
  const matter = await newMatter(me, "Warehouse lease", null);
  const chat = await me.must("POST", "/chats", { matter_id: matter.id });
  model.reply("# Rent method\n\nCompare the rent with its neighbours.");
  await me.must("POST", `/chats/${chat.id}/messages`, { content: "How do I check the rent?" });
  const page = await browseAs(me);
  await page.goto(`/chats/${chat.id}`);
  await page.getByRole("button", { name: /Save as (a )?skill/ }).click();
  await button(page, "Edit in wizard").click();
  await expect(byId(page, "wizard-save")).toBeVisible();
  await me.must("PATCH", `/matters/${matter.id}`, { minimum_inference_tier: 1 });
  const later = await browseAs(me);
  await later.goto(page.url());
  await expect(
    later.getByText("This draft has text from the matter “Warehouse lease”"),
  ).toBeVisible();
  await inspect(later, "held-draft", "[data-part=minimumInferenceTier]");
  await byId(page, "wizard-save").click();

  const held = page.getByText("This skill has text from the matter “Warehouse lease”");
  await expect(held).toBeVisible();
  await expect(page.getByText("Tier 1 (local hardware) or stricter")).toBeVisible();
  await inspect(page, "held-skill");
  await button(page, "Loosen…").click();
  await labelled(page, "Where may it be sent?").selectOption("");
  await button(page, "Loosen the tier").click();
  await expect(held).toBeHidden();
  await expect(page.getByText("Tier 1 (local hardware) or stricter")).toBeHidden();

  const log = await browseAs(admin);
  await log.goto("/admin/audit-log?action=tier.loosened");
  await expect(log.getByText("a skill that you cannot see, from tier 1 to no limit")).toBeVisible();
});
