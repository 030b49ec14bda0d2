import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { unique } from "@/test/support/api-client";
import { test } from "./support/fixtures";
import { inspect } from "./support/inspect";
import { button, labelled, link } from "./support/page-helpers";

async function pick(page: Page, label: string, typed: string, option: string | RegExp = typed) {
  await labelled(page, label).click();
  await labelled(page, label).fill(typed);
  await page.getByRole("option", { name: option }).click();
}

async function download(page: Page, name: string) {
  const started = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await started).path());
}

test("an auditor finds who changed and who used a skill, leavers too", async ({
  admin,
  me,
  model,
  browseAs,
}) => {
  const leaver = await admin.newPerson("Example Maiden");
  const slug = unique("rent-review");
  const skill = await me.newSkill({ slug, display_name: "Rent Review" });
  const secret = await leaver.newSkill({ slug: "zebra-deal" });
  await me.share(skill, { type: "everyone" });
  model.reply("Done.");
  const chat = await leaver.must("POST", "/chats", {});
  const attached_skills = [{ id: skill.id }, { id: secret.id }];
  await leaver.must("POST", `/chats/${chat.id}/messages`, { content: "Go", attached_skills });
  await leaver.must("PATCH", "/users/me", { display_name: "Example Married" });
  await leaver.must("GET", `/skills/${slug}`);
  await admin.must("POST", `/admin/users/${leaver.id}/deactivate`, {});

  const page = await browseAs(await admin.newPerson("Example Auditor", "auditor"));
  await page.goto(`/skills/${skill.id}`);
  await expect(link(page, "Who changed it and who used it")).toBeVisible();
  await link(page, "Audit log").click();
  await expect(labelled(page, "Events")).toBeVisible();
  await inspect(page, "audit-everything");
  await pick(page, "Filter by skill", slug);
  await expect(page.getByRole("row")).toHaveText([
    /Person/,
    /Example Attorney.*test20/,
    /Example Married Deactivated.*test02/,
  ]);
  await inspect(page, "audit-skill");

  await link(page, "2 uses by Example Married").click();
  const rows = labelled(page, "Events").locator("summary");
  await expect(rows).toHaveText([
    /^Example Married.*Fetched a skill rent-review.*through the API/,
    /^Example Maiden.*Now Example Married.*Sent a message with rent-review.*a skill that you cannot see/,
  ]);
  const csv = (await download(page, "CSV")).toString();
  expect(csv.trimEnd().split("\r\n")).toHaveLength(3);
  expect(csv).toContain(`Example Maiden,${leaver.email}`);
  await rows.last().click();
  await inspect(page, "audit-uses", "ol[aria-label=Events]");
  await page
    .getByRole("link", { name: "Show every event for a skill that you cannot see" })
    .click();
  await expect(rows).toHaveText([/Sent a message/, /Created a skill that you cannot see/]);
  expect(await page.content()).not.toContain("zebra");

  await link(page, "Clear").click();
  await pick(
    page,
    "Filter by skill",
    `${new URL(page.url()).origin}/skills/${secret.id}`,
    "The skill at this address",
  );
  await pick(page, "Filter by person", "maiden", /Example Married.*Deactivated/);
  await expect(page.getByRole("button", { name: "Only Example Married" })).toBeVisible();

  const buffer = await download(page, "Take a checkpoint");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "checkpoint.json", mimeType: "application/json", buffer });
  await expect(page.getByText(/intact.*It matches the checkpoint of/)).toBeVisible();
  await inspect(page, "audit-checkpoint");
});

test("restoring and handing over ask about a clash of names", async ({ admin, browseAs }) => {
  const [leaver, heir] = [
    await admin.newPerson("Departing Partner"),
    await admin.newPerson("Staying Partner"),
  ];
  const names = { slug: "leases", slash_alias: "/lease" };
  const archived = await heir.newSkill(names);
  await heir.must("DELETE", `/user-skills/${archived.id}`);
  await heir.newSkill(names);

  const page = await browseAs(heir);
  await page.goto(`/skills/${archived.id}`);
  await button(page, "Restore").click();
  await expect(page.getByRole("dialog")).toContainText(
    "the short name leases and the alias /lease",
  );
  await expect(labelled(page, "Short name")).toHaveValue("leases-2");
  await inspect(page, "restore-clash");
  await labelled(page, "Short name").fill("old-leases");
  await labelled(page, "Slash alias").fill("/old");
  await button(page, "Restore with these names").click();
  await expect(button(page, "Share")).toBeVisible();
  expect(await heir.must("GET", `/user-skills/${archived.id}`)).toMatchObject({
    slug: "old-leases",
    slash_alias: "/old",
  });

  await leaver.share(await leaver.newSkill(names), admin.asGrantee);
  await admin.must("POST", `/admin/users/${leaver.id}/deactivate`, {});
  await admin.must("POST", "/admin/users", {
    email: "staying@example.test",
    display_name: "Staying Invitee",
  });
  const office = await browseAs(admin);
  await office.goto("/admin/people?q=Departing");
  await button(office, "Hand over 1 shared skill").click();
  await button(office, "Hand over").click();
  await expect(office.getByText("Choose one first.")).toBeVisible();
  await labelled(office, "Find a colleague").fill("Staying");
  await expect(labelled(office, "Matches").getByRole("option")).toHaveText([/Staying Partner/]);
  await office.keyboard.press("Enter");
  await button(office, "Hand over").click();
  await labelled(office, "Change those names").check();
  await inspect(office, "hand-over-clash");
  await button(office, "Hand over").click();
  await expect(office.getByText("Handed over 1 skill.")).toBeVisible();

  await page.goto("/inbox");
  await expect(labelled(page, "Inbox").last()).toContainText(
    "You already used /lease, so it now has no alias.",
  );
  await inspect(page, "hand-over-inbox");
});

test("People and Your account offer only what can be done", async ({ admin, me, browseAs }) => {
  await admin.must("POST", "/admin/users", {
    email: "tpyo@example.test",
    display_name: "A Newcomer",
  });
  const page = await browseAs(admin);
  await page.goto("/admin/people");
  await inspect(page, "people-invited");
  await button(page, "Correct the invitation of A Newcomer").click();
  await labelled(page, "Email").fill("typo@example.test");
  await button(page, "Save and make a new link").click();
  await expect(labelled(page, "Invitation link")).toBeVisible();
  await button(page, "Close").click();
  await expect(page.getByText("typo@example.test")).toBeVisible();
  await button(page, "Delete the invitation of A Newcomer").click();
  await button(page, "Delete invitation").click();
  await expect(page.getByText("typo@example.test")).toHaveCount(0);

  await admin.must("PATCH", "/admin/settings", { feeds_enabled: false });
  await page.goto(`/admin/people?q=${admin.email}`);
  await link(page, "Change your own password").click();
  await expect(page.getByRole("heading", { name: "Your data" })).toBeVisible();
  await expect(button(page, "New feed")).toHaveCount(0);
  await admin.must("PATCH", "/admin/settings", { feeds_enabled: true });
  await page.reload();
  await expect(button(page, "New feed")).toBeVisible();

  const author = await browseAs(me);
  await author.goto(`/skills/${(await me.newSkill()).id}?tab=tests`);
  await button(author, "Add a case").click();
  await expect(author.locator("div:has(> label:text-is('A good answer'))")).not.toContainText(
    "Optional",
  );
});
