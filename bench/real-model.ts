import { parseArgs } from "node:util";
import { chromium, expect as quickExpect, type Page } from "@playwright/test";
import { ADMIN, type ApiClient } from "@/test/support/api-client";
import { findBrowser } from "@/test/support/browser";
import { withDeskbook } from "./support/deskbook";

// Drives slash, stream, stop and capture in a browser against a real model server. It checks the
// protocol, and says nothing of the quality of the answers.

const { values: server } = parseArgs({
  options: {
    url: { type: "string", default: "http://localhost:11434" },
    model: { type: "string" },
    provider: { type: "string", default: "ollama" },
    context: { type: "string", default: "4096" },
  },
});
if (!server.model) {
  console.error(
    "Usage: tsx bench/real-model.ts --model NAME [--url URL] [--provider NAME] [--context N]",
  );
  process.exit(2);
}

const expect = quickExpect.configure({ timeout: 180_000 });
const INSTRUCTIONS = "Explain what you are asked in plain words.";
const LONG_REQUEST = "Write a very long guide, in fifty numbered steps, to reading a lease.";

await withDeskbook(async ({ url, admin }) => {
  await connect(admin);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ baseURL: url });
    await page.goto("/sign-in");
    await page.getByLabel("Email").fill(ADMIN.email);
    await page.getByLabel("Password").fill(ADMIN.password);
    await page.getByRole("button", { name: "Sign in" }).click();
    await page.getByRole("link", { name: "Chat", exact: true }).click();
    await askBySlash(page, admin);
    await capture(page, admin);
    await streamAndStop(page, admin);
  } finally {
    await browser.close();
  }
});

async function connect(admin: ApiClient): Promise<void> {
  const { id } = await admin.must("POST", "/admin/models", {
    name: "Real model",
    provider: server.provider,
    base_url: server.url,
    provider_model: server.model,
    tier: 1,
    context_tokens: Number(server.context),
  });
  const tested = await admin.must("POST", "/admin/models/test", { model_id: id });
  expect(tested).toMatchObject({ ok: true });
  console.log(`connect: ${tested.detail}`);
  await admin.newSkill({ slug: "plain-words", slash_alias: "/plain", body: INSTRUCTIONS });
}

async function askBySlash(page: Page, admin: ApiClient): Promise<void> {
  const composer = page.getByTestId("lq-ai-composer-input");
  await expect(composer).toBeEditable();
  await composer.fill("/plain In one sentence, what is a lease?");
  await page.getByTestId("lq-ai-send-btn").click();
  await expect(page.getByRole("button", { name: "Retry" })).toBeVisible();

  const answer = await lastAnswer(page, admin);
  expect(answer).toMatchObject({ status: "complete", applied_skills: ["plain-words"] });
  const prompt = await admin.raw("GET", `/messages/${answer.id}/prompt`);
  expect(await prompt.text()).toContain(INSTRUCTIONS);
  const { detail } = (await admin.must("GET", `${chatPath(page)}/receipts`)).at(-1);
  expect(detail.input_tokens).toBeGreaterThan(0);
  console.log(`slash: ${detail.input_tokens} tokens in, ${detail.output_tokens} out`);
  console.log(
    [JSON.stringify(answer.content), ...answer.notices].map((line) => `  ${line}`).join("\n"),
  );
}

async function capture(page: Page, admin: ApiClient): Promise<void> {
  await page.getByTestId("lq-ai-message-capture-inline").click();
  await page.getByTestId("lq-ai-capture-name").fill("Captured");
  await page.getByTestId("lq-ai-capture-save").click();
  await expect(page.getByTestId("lq-ai-capture-skill-modal")).toBeHidden();
  const { content_md } = await admin.must("GET", "/skills/captured");
  expect(content_md.trim()).toBe((await lastAnswer(page, admin)).content.trim());
  console.log("capture: the answer is now a skill");
}

async function streamAndStop(page: Page, admin: ApiClient): Promise<void> {
  await page.getByTestId("lq-ai-composer-input").fill(LONG_REQUEST);
  await page.getByTestId("lq-ai-send-btn").click();
  const writing = page.locator("[aria-label=Answer][aria-busy=true]");
  await expect(writing).toContainText("Writing…");
  const early = (await writing.innerText()).length;
  await expect
    .poll(async () => (await writing.innerText()).length, { intervals: [20] })
    .toBeGreaterThan(early);
  console.log("stream: the text grew while the answer was being written");

  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("You stopped this answer.")).toBeVisible();
  const { status, content } = await lastAnswer(page, admin);
  expect(status).toBe("stopped");
  expect(content).not.toBe("");
  console.log(`stop: ${content.length} characters were kept`);
}

function chatPath(page: Page): string {
  return new URL(page.url()).pathname;
}

async function lastAnswer(
  page: Page,
  admin: ApiClient,
): Promise<{ id: string; status: string; content: string; notices: string[] }> {
  return (await admin.must("GET", chatPath(page))).messages.at(-1);
}
