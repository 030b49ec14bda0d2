import { randomUUID } from "node:crypto";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { type ReceivedRequest, toolsOf } from "@/test/support/scripted-model";
import { whenEnded } from "./background";
import { admin } from "./deployment";
import { chatOf, model, setRules } from "./scripted-chat";

// A long contract is read whole, read in parts or refused. It is never cut.

const me = await admin.newPerson();
const CLAUSE = "The Supplier shall deliver the goods to the Buyer without delay.\n";
const TEXT = `The rent is 900.\n${CLAUSE.repeat(1400)}`;
const contract = await me.attach("contract.txt", TEXT);
const withContract = { file_ids: [contract.id] };
const review = async () => (await (await chatOf(me)).say("Review it", withContract)).body;
const contextOf = ({ body }: ReceivedRequest) =>
  (body as unknown as { options: { num_ctx: number } }).options.num_ctx;

function answerRent({ body }: ReceivedRequest) {
  const found = body.messages.at(-1)!.content.includes("The rent is 900");
  const cell = found ? { found, answer: "900", quotes: ["The rent is 900"] } : { found };
  return { steps: [JSON.stringify(cell)] };
}

async function rentInTable() {
  const columns = [{ name: "rent", query: "Find the rent" }];
  const { slug } = await me.newSkill({ frontmatter_extra: { output_format: "table", columns } });
  const input = { skill_name: slug, document_ids: [contract.id] };
  const { id } = await me.must("POST", "/tabular/execute", input);
  return (await whenEnded(me, `/tabular/executions/${id}`)).results.rows[0].cells.rent;
}

describe("with Ollama at an OpenAI-style address, and no context size given", () => {
  beforeEach(() => {
    vi.stubEnv("OPENAI_BASE_URL", `${model.urlFor("ollama")}/v1`);
    // What a server said of a model is remembered by the model's name.
    vi.stubEnv("DESKBOOK_MODEL", randomUUID());
  });

  test("a contract is read whole, in a context that is no larger than it needs", async () => {
    model.always("Done");
    expect((await review()).message.status).toBe("complete");
    const [sent] = model.requests;
    expect(sent).toMatchObject({ droppedTokens: 0, body: { truncate: false, shift: false } });
    expect(sent!.body).not.toHaveProperty("think");
    expect(contextOf(sent!)).toBe(40_960);

    await (await chatOf(me)).say("Something short");
    expect(contextOf(model.requests[1]!), "the loaded model is kept").toBe(40_960);
  });

  test("the context grows when Ollama counts more than was estimated", async () => {
    model.reply({ status: 400, error: { message: "the input length exceeds the context length" } });
    model.reply("Done");
    expect((await review()).message.status).toBe("complete");
    expect(model.requests.map(contextOf)).toEqual([40_960, 81_920]);
  });

  test("a model that takes less refuses it in chat, Try it and capture", async () => {
    model.ollama.contextLength = 8192;
    const { id } = await me.newSkill();
    const trial = await me.raw("POST", `/skills/${id}/try`, JSON.stringify(withContract));
    expect(await trial.text()).toContain("prompt_too_large");
    const distilled = await me.post("/captures", { file_id: contract.id });
    expect([await review(), distilled.body]).toMatchObject(
      Array(2).fill({
        code: "prompt_too_large",
        detail: expect.stringContaining("room for 6,144"),
      }),
    );
    expect(model.requests).toEqual([]);
  });

  test("and reads it in parts for a table", async () => {
    model.ollama.contextLength = 8192;
    model.always(answerRent);
    expect(await rentInTable()).toMatchObject({ status: "found", value: "900" });
    expect(model.requests.length).toBeGreaterThan(3);
    expect(model.requests.filter(({ droppedTokens }) => droppedTokens > 0)).toEqual([]);
  });

  test("a model that Ollama says has no tools is offered none", async () => {
    await setRules({ catalogue_budget: 9992 });
    model.ollama.capabilities = ["completion"];
    model.reply("Done");
    await (await chatOf(me)).say("Hi");
    expect(model.requests.map(toolsOf)).toEqual([[]]);
  });

  test("a model that is not installed is reported", async () => {
    model.ollama.installed = false;
    expect((await review()).detail).toMatch(/does not know this model/);
  });
});

describe.each([2051, 4096])("with a server that cuts to %i tokens and says nothing", (kept) => {
  const cutting = (request: ReceivedRequest) => {
    const tokens = Math.round(JSON.stringify(request.body).length / 4.5);
    if (tokens <= 4096) return { ...answerRent(request), usage: { input: tokens } };
    return { steps: ['{"found": false}'], usage: { input: kept } };
  };

  test("its count fails the answer, which is not kept", async () => {
    model.always(cutting);
    const chat = await chatOf(me);
    expect((await chat.say("Review it", withContract)).body.detail).toMatch(
      /dropped part of the text.* It read \d,\d{3} of about 2\d,\d{3} tokens/,
    );
    expect((await chat.messages())[1]).toMatchObject({ status: "failed", content: "" });
  });

  test("a table goes on in smaller parts, and does not say Not found", async () => {
    model.always(cutting);
    expect(await rentInTable()).toMatchObject({ status: "found", value: "900" });
  });
});

test("a model that fills its context with its own tool calls is sent no more", async () => {
  vi.stubEnv("DESKBOOK_MODEL_CONTEXT", "4000");
  await setRules({ catalogue_budget: 500 });
  model.always({ steps: [CLAUSE.repeat(400)], calls: [{ name: "load_skill", input: {} }] });
  const { body } = await (await chatOf(me)).say("Hi");
  expect(body.detail).toMatch(/too long for the model\. It needs about .* takes 4,000/);
  expect(model.requests).toHaveLength(1);
});
