import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, type Page } from "@playwright/test";
import { buildDocx } from "@/lib/formats/document-text/testing";
import { CORPUS_FOLDER } from "@/test/corpus";
import {
  API_KEY,
  AWS_KEYS,
  type ScriptedModel,
  systemOf,
  toolResultOf,
} from "@/test/support/scripted-model";
import { test } from "./support/fixtures";
import { attach, button, byId, labelled, saveSkill } from "./support/page-helpers";

/** What an admin types, and the path that each request should then take. */
interface Connection {
  provider: string;
  id: string;
  address: string;
  key: string;
  route: RegExp;
}

const CONNECTIONS: Record<string, (model: ScriptedModel) => Connection> = {
  OpenAI: (model) => ({
    provider: "OpenAI",
    id: "gpt-5.6",
    // On any host but OpenAI's own, this ending is what chooses the Responses API.
    address: `${model.urlFor("openai")}/responses`,
    key: API_KEY,
    route: /^\/v1\/responses/,
  }),
  Azure: (model) => ({
    provider: "Azure OpenAI",
    id: "contracts",
    address: model.urlFor("azure"),
    key: API_KEY,
    route: /^\/openai\/v1\/responses/,
  }),
  Anthropic: (model) => ({
    provider: "Anthropic",
    id: "claude-opus-5",
    address: model.urlFor("anthropic"),
    key: API_KEY,
    route: /^\/v1\/messages/,
  }),
  Gemini: (model) => ({
    provider: "Google Gemini",
    id: "gemini-3-flash",
    address: model.urlFor("google"),
    key: API_KEY,
    route: /^\/v1beta\/models\//,
  }),
  "Gemini at its OpenAI-style address": (model) => ({
    provider: "Another OpenAI-style server",
    id: "gemini-3-flash",
    address: model.urlFor("google-compatible"),
    key: API_KEY,
    route: /^\/v1beta\/openai\//,
  }),
  "Gemini on Vertex": (model) => ({
    provider: "Google Vertex AI",
    id: "gemini-3-flash",
    address: model.urlFor("vertex"),
    key: API_KEY,
    route: /\/publishers\/google\//,
  }),
  "Claude on Vertex": (model) => ({
    provider: "Google Vertex AI",
    id: "claude-haiku-4-5@20251001",
    address: model.urlFor("vertex"),
    key: model.serviceAccountKey(),
    route: /\/publishers\/anthropic\//,
  }),
  Bedrock: (model) => ({
    provider: "Amazon Bedrock",
    id: "eu.anthropic.claude-haiku-4-5-20251001-v1:0",
    address: model.urlFor("bedrock"),
    key: `${AWS_KEYS.accessKeyId}:${AWS_KEYS.secretAccessKey}`,
    route: /\/converse-stream$/,
  }),
  Ollama: (model) => ({
    provider: "Ollama",
    id: "llama3.1",
    address: model.urlFor("ollama"),
    key: "",
    route: /^\/api\/chat$/,
  }),
  "another OpenAI-style server": (model) => ({
    provider: "Another OpenAI-style server",
    id: "in-house",
    address: model.url,
    key: "",
    route: /^\/v1\/chat\/completions$/,
  }),
};

// Each is several times longer than the 4,096 tokens that Ollama reads by default.
const CONTRACT = CORPUS_FOLDER
  ? {
      bytes: readFileSync(path.join(CORPUS_FOLDER, "documents/docx/common-paper-csa-with-ai.docx")),
      firstToLast: /The key business terms[^]*to create or improve a Model/,
    }
  : {
      bytes: await buildDocx(
        Array.from(
          { length: 700 },
          (_, index) =>
            `Clause ${index + 1}. Zorvex Fictional Ltd shall deliver each widget on time.`,
        ),
      ),
      firstToLast: /Clause 1\. [^]*Clause 700\. /,
    };

const INSTRUCTIONS = "Read references/playbook.md, then check the cap on liability.";
const PLAYBOOK = "Never accept a cap below twelve months of fees.";
const ANSWER = "The cap is below the playbook’s floor.";

const CAPTURED = `---
name: cap-check
description: Checks a contract's cap on liability against twelve months of fees.
lq_ai:
  title: Cap Check
---

Find the cap on liability, and compare it with twelve months of fees.
`;

// The other tests that share this Deskbook expect it to have one model.
test.afterEach(async ({ admin }) => {
  const { items } = await admin.must("GET", "/admin/models");
  for (const { id, name } of items) {
    if (name in CONNECTIONS) await admin.must("DELETE", `/admin/models/${id}`);
  }
});

for (const [name, connectionTo] of Object.entries(CONNECTIONS)) {
  test(`the main job runs on ${name}`, async ({ admin, me, browseAs, model }) => {
    const connection = connectionTo(model);
    const [adminPage, page] = [await browseAs(admin), await browseAs(me)];
    try {
      await test.step("add the model", () => addModel(adminPage, model, name, connection));
      await test.step("write a skill", () => writeSkill(page));
      await test.step("run it on a contract", () => runSkill(page, model, name));
      await test.step("capture a skill from the chat", () => capture(page, model));
    } finally {
      // After a failed step too, since a refusal is its likeliest cause.
      expect(model.refusals).toEqual([]);
    }
    expect(model.requests.map(({ path, droppedTokens }) => [path, droppedTokens])).toEqual(
      Array(6).fill([expect.stringMatching(connection.route), 0]),
    );
  });
}

async function addModel(page: Page, model: ScriptedModel, name: string, connection: Connection) {
  await page.goto("/admin/models");
  await button(page, "Add a model").click();
  await labelled(page, "Provider").selectOption(connection.provider);
  await page.getByLabel(/^(?:Model id|Deployment name)$/).fill(connection.id);
  await labelled(page, "Address").fill(connection.address);
  await labelled(page, "API key").fill(connection.key);

  model.call("get_number", {});
  model.reply((request) => ({ steps: [String(toolResultOf(request).number)] }));
  await button(page, "Test connection").click();
  await expect(page.getByText("It answered, and used a tool.")).toBeVisible();

  await labelled(page, "Where does the data go?").selectOption("2");
  await labelled(page, "Context size, in tokens").fill("128,000");
  await page.getByLabel("Name in Deskbook").fill(name);
  await button(page, "Save model").click();
  await expect(page.getByRole("list", { name: "Models" })).toContainText(name);
}

async function writeSkill(page: Page) {
  await page.goto("/skills/new");
  await byId(page, "wizard-display-name").fill("Liability Review");
  await byId(page, "wizard-slash-alias").fill("/liability");
  await byId(page, "wizard-description").fill("Reviews the liability terms of a contract.");
  await byId(page, "wizard-body").fill(INSTRUCTIONS);
  await button(page.getByRole("group", { name: "Read on request" }), "New").click();
  await labelled(page, "File name").fill("playbook");
  await page.keyboard.press("Enter");
  await labelled(page, "File contents").fill(PLAYBOOK);
  await button(page, "Done").click();
  await saveSkill(page);
}

async function runSkill(page: Page, model: ScriptedModel, name: string) {
  await page.goto("/chats");
  await expect(byId(page, "composer-input")).toBeEditable();
  await labelled(page, "Goes to").selectOption(name);
  await byId(page, "composer-input").fill("/liability");
  await expect(page.getByRole("listbox").getByRole("option").first()).toContainText("/liability");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Can we accept the cap?");
  await attach(page, { "Contract.docx": CONTRACT.bytes });
  await expect(button(page, "Contract.docx")).toBeVisible();

  const calls = [{ name: "skill_reference_read", input: { path: "references/playbook.md" } }];
  model.reply({ steps: ["Reading the playbook."], calls });
  model.reply(ANSWER);
  await byId(page, "send-btn").click();
  await expect(labelled(page, "Answer")).toContainText(ANSWER);
  await expect(labelled(page, "Answer")).toContainText(`${name} · tier 2`);

  const followUp = model.requests.at(-1)!;
  expect(systemOf(followUp)).toContain(INSTRUCTIONS);
  expect(JSON.stringify(followUp.body)).toMatch(CONTRACT.firstToLast);
  expect(toolResultOf(followUp)).toMatchObject({ text: PLAYBOOK });
}

async function capture(page: Page, model: ScriptedModel) {
  model.call("create_skill", { source: CAPTURED });
  model.reply("I kept your floor for the cap.");
  await byId(page, "message-capture-inline").click();
  await button(page, "Turn this conversation into a skill").click();
  await button(page, "Accept as a skill").click();
  await button(page, "Open").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cap Check");
  expect(JSON.stringify(model.requests.at(-1)!.body)).toContain(ANSWER);
}
