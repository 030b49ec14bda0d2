import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import { buildDocx, buildPdf } from "@/lib/formats/document-text/testing";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { systemOf } from "@/test/support/scripted-model";
import { signIn, startDeskbook, test, WITH_ADMIN } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { attach, button, byId, labelled, link, NDA } from "./support/page-helpers";

const CLAUSE = "The Recipient shall pay $1,000.50 for each breach.";

const NEEDS_DOCUMENT = NDA.replace(
  "  inputs:\n",
  "$&    required:\n      - { name: document, type: document, description: The NDA to review. }\n",
);

async function pick(page: Page, name: string) {
  await byId(page, "composer-input").fill(name);
  await expect(page.getByRole("listbox").getByRole("option").first()).toContainText(name);
  await page.keyboard.press("Enter");
}

test("two chained skills run on a Word contract, and the receipt shows what was sent", async ({
  me,
  browseAs,
  model,
}) => {
  const nda = await me.newSkill({ source: NEEDS_DOCUMENT, slash_alias: "/check" });
  await me.newSkill({ display_name: "House Style", slash_alias: "/style" });
  const page = await browseAs(me);
  await page.goto("/chats");
  await expect(byId(page, "composer-input")).toBeEditable();
  await pick(page, "/check");
  await pick(page, "/style");
  await button(page, "Move House Style earlier").click();
  await byId(page, "composer-input").fill("Can we sign?");
  await byId(page, "send-btn").click();
  await expect(page.getByText("Attach or paste this.")).toBeVisible();
  expect(model.requests).toEqual([]);

  await attach(page, {
    "cut.pdf": buildPdf([CLAUSE]).subarray(0, 100),
    "NDA.docx": await buildDocx([CLAUSE]),
  });
  await expect(page.getByText(/cut\.pdf.* is damaged/)).toBeVisible();
  await expect(button(page, "NDA.docx")).toBeVisible();
  await inspect(page, "composer-form");
  await button(page, "Dismiss").click();
  await button(page, "NDA.docx").click();
  await expect(labelled(page, "Extracted text")).toHaveText(CLAUSE);
  await inspect(page, "document-text");
  await button(page, "Close").click();

  await page.getByText("Optional: Perspective").click();
  await labelled(page, "Perspective").selectOption("recipient");
  model.reply("Do not sign.");
  await byId(page, "send-btn").click();
  await expect(labelled(page, "Answer")).toContainText("scripted-model · tier 4");
  const [sent] = model.requests;
  expect(systemOf(sent!)).toMatch(
    /^# Skill: House Style[^]*# Skill: Mutual NDA Check[^]*recipient/,
  );
  expect(sent!.body.messages[1]!.content).toContain(CLAUSE);

  await button(page, "Receipt").click();
  await expect(page.getByRole("dialog")).toContainText(nda.digest);
  await expect
    .poll(() => labelled(page, "System prompt, as sent").textContent())
    .toBe(systemOf(sent!));
  await inspect(page, "receipt");
  await button(page, "Close").click();

  await byId(page, "composer-input").fill("Half a thought");
  await link(page, "Receipts").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export as JSON Lines").click(),
  ]);
  const lines = (await readFile(await download.path(), "utf8")).trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line).kind)).toEqual([
    "skill",
    "skill",
    "document",
    "inference",
  ]);
  await inspect(page, "receipts");
  await page.goBack();
  await expect(byId(page, "composer-input")).toHaveValue("Half a thought");
  await expect(page.getByText("Perspective: recipient")).toHaveCount(2);
  await page.goto(`/skills/${nda.id}?tab=history`);
  await expect(labelled(page, "Revisions")).toContainText("Used for 1 answer");
});

test("an unsaved draft is tried, and its prompt shown beside the answer", async ({
  me,
  browseAs,
  model,
}) => {
  const { id } = await me.newSkill();
  const page = await browseAs(me);
  await page.goto(`/skills/${id}/edit`);
  await byId(page, "wizard-body").fill("Not yet saved.");
  await button(page, "Try it").click();
  await button(page, "Paste text").click();
  await labelled(page, "Text").fill(CLAUSE);
  await button(page, "Attach this text").click();
  await expect(button(page, "Pasted text")).toBeVisible();
  model.reply("The sum is a **penalty**.");
  await button(page, "Run").click();

  await expect(labelled(page, "Answer")).toContainText("The sum is a penalty.");
  await expect(labelled(page, "System prompt")).toContainText("Not yet saved.");
  await expect(page.getByRole("region", { name: "Message" })).toContainText(CLAUSE);
  await inspect(page, "try-it");
  expect((await me.get(`/user-skills/${id}`)).body.revision).toBe(1);
});

test("an admin adds a local model and a profile, and a confidential skill goes only there", async ({
  openBrowser,
}) => {
  const { model, ...deskbook } = await startDeskbook(WITH_ADMIN);
  try {
    const admin = await new ApiClient(deskbook.url).signIn(ADMIN);
    const secret = await admin.newSkill({
      display_name: "Board Papers",
      frontmatter_extra: { minimum_inference_tier: 1 },
    });
    const page = await openBrowser(deskbook.url);
    await page.goto("/sign-in");
    await signIn(page, ADMIN.email);

    await link(page, "Models").click();
    await button(page, "Add a model").click();
    await labelled(page, "Provider").selectOption("Another OpenAI-style server");
    await labelled(page, "Model id").fill("in-house");
    await labelled(page, "Address").fill(model.url);
    await labelled(page, "API key").fill("fictional-stored-key");
    model.reply("Hello");
    await button(page, "Test connection").click();
    await expect(page.getByText("It answered, but ignored a tool")).toBeVisible();
    await button(page, "Save model").click();
    await expect(page.getByText("Choose a tier from 1 to 5.")).toBeVisible();
    await labelled(page, "Where does the data go?").selectOption("1");
    await labelled(page, "Context size, in tokens").fill("32,000");
    await inspect(page, "model-dialog");
    await button(page, "Save model").click();
    await expect(page.getByRole("list", { name: "Models" })).toContainText("in-house");
    await inspect(page, "models");
    expect(await (await page.request.get("/admin/models")).text()).not.toContain(
      "fictional-stored-key",
    );

    await link(page, "Organization Profile").click();
    await expect(button(page, "Start from an outline")).toBeEnabled();
    await labelled(page, "Profile").fill("We act for tenants.");
    await button(page, "Save profile").click();
    await expect(page.getByRole("link", { name: "History" })).toBeVisible();
    await admin.must("PUT", "/organization-profile", {
      content_md: "We act for tenants.\n\nWrite plainly.",
    });
    await labelled(page, "Profile").fill("We mostly act for tenants.");
    await button(page, "Save profile").click();
    await expect(labelled(page, "Profile")).toHaveValue(
      "We mostly act for tenants.\n\nWrite plainly.",
    );
    await expect(page.getByRole("link", { name: "History 3" })).toBeVisible();
    await inspect(page, "profile");
    await page.getByRole("link", { name: "History" }).click();
    await expect(page.locator("ins").first()).toContainText("mostly");
    await inspect(page, "profile-history");

    model.reset();
    await page.goto(`/chats?skill=${secret.id}`);
    await expect(page.getByText("not allowed here")).toBeVisible();
    await byId(page, "composer-input").fill("PRIVILEGED");
    await byId(page, "send-btn").click();
    await expect(labelled(page, "Answer")).toContainText("You can use in-house.");
    expect(model.requests).toEqual([]);
    await inspect(page, "tier-refusal");

    await button(page, "Take my message back").click();
    await expect(byId(page, "composer-input")).toHaveValue("PRIVILEGED");
    model.reply("Kept in the building.");
    await labelled(page, "Goes to").selectOption("in-house");
    await byId(page, "send-btn").click();
    await expect(labelled(page, "Answer")).toContainText("in-house · tier 1");
    expect(systemOf(model.requests[0]!)).toMatch(/^# Organization Profile\n\nWe mostly act/);
  } finally {
    await deskbook.stop();
  }
});
