import { expect } from "@playwright/test";
import { gate, systemOf } from "@/test/support/scripted-model";
import { test } from "./support/fixtures";
import { button, byId, labelled, NDA, saveSkill } from "./support/page-helpers";

test("an answer survives a reload, and can be stopped and retried", async ({
  me,
  browseAs,
  model,
}) => {
  const page = await browseAs(me);
  const { passed, open } = gate();
  model.reply({ steps: ["One", passed, " two", gate().passed] });
  await page.goto("/chats");
  await byId(page, "composer-input").fill("Count");
  await page.keyboard.press("Enter");
  const answer = labelled(page, "Answer");
  await expect(answer).toContainText("One");

  await page.reload();
  open();
  await expect(answer).toContainText("One two");
  await button(page, "Stop").click();
  await expect(answer).toContainText("One twoYou stopped this answer.");
  await model.requests[0]!.closed;

  model.reply({ status: 401 });
  await button(page, "Retry").click();
  await expect(answer).toContainText(["One two", "rejected Deskbook’s API key"]);
  model.reply("One two three");
  await button(page, "Retry").click();
  await expect(answer).toHaveText([/^One two three/]);
  await expect(labelled(page, "Your message")).toHaveText("Count");
});

test("a skill stays attached for follow-ups until it is removed", async ({
  me,
  browseAs,
  model,
}) => {
  await me.newSkill({ display_name: "Lease Check", slash_alias: "/lease" });
  const chat = await me.must("POST", "/chats");
  const page = await browseAs(me);
  await page.goto(`/chats/${chat.id}`);
  async function say(text: string, reply: string) {
    model.reply(reply);
    await byId(page, "composer-input").fill(text);
    await byId(page, "send-btn").click();
    await expect(labelled(page, "Answer").last()).toContainText(`${reply}`);
    await expect(button(page, "Retry")).toBeVisible();
  }

  await say("/lease clause 4", "First");
  await say("And clause 5?", "Second");
  await button(page, "Remove Lease Check").click();
  await say("Thanks", "Third");
  const usedIt = model.requests.map((request) =>
    systemOf(request).includes("# Skill: Lease Check"),
  );
  expect(usedIt).toEqual([true, true, false]);
});

test("Enter during IME composition neither picks nor sends", async ({ me, browseAs }) => {
  const page = await browseAs(me);
  await page.goto("/chats");
  const composer = byId(page, "composer-input");
  await composer.fill("/nd");
  await expect(page.getByRole("option").first()).toBeVisible();
  await composer.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await composer.press("Escape");
  await composer.dispatchEvent("keydown", { key: "Enter", isComposing: true });

  await expect(page.getByRole("listbox")).toHaveCount(0);
  await expect(composer).toHaveValue("/nd");
  await expect(byId(page, "send-btn")).toBeEnabled();
});

test("Edit in wizard carries the capture and its source message", async ({
  me,
  admin,
  browseAs,
  model,
}) => {
  model.reply(`Here is your skill.\n\n\`\`\`\`markdown\n${NDA}\`\`\`\`\n`);
  const chat = await me.must("POST", "/chats");
  const { message } = await me.must("POST", `/chats/${chat.id}/messages`, { content: "Write it" });

  const page = await browseAs(me);
  await page.goto(`/chats/${chat.id}`);
  await byId(page, "message-capture-inline").click();
  await expect(byId(page, "capture-name")).toHaveValue("Mutual NDA Check");
  await labelled(page, "Slash alias").fill("kept");
  await page.keyboard.press("Escape");
  await byId(page, "message-capture-inline").click();
  await expect(labelled(page, "Slash alias")).toHaveValue("/kept");
  await byId(page, "capture-edit-in-wizard").click();
  await expect(byId(page, "wizard-display-name")).toHaveValue("Mutual NDA Check");
  const id = await saveSkill(page);

  expect((await me.get(`/user-skills/${id}`)).body.source).toBe(NDA);
  expect(
    (await admin.get(`/admin/audit-log?skill_id=${id}&kind=changes`)).body.items,
  ).toMatchObject([
    {
      action: "user_skill.created",
      details: { source_message_id: message.id, user_message_id: message.id },
    },
  ]);
});
