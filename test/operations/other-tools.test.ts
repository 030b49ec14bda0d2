import { expect, test } from "vitest";
import { systemOf, toolResultOf } from "@/test/support/scripted-model";
import { zipOf } from "@/test/support/zip";
import { admin } from "./deployment";
import { chatOf, model, sourceOf } from "./scripted-chat";

const me = await admin.newPerson("Example Attorney");

async function imported(files: Record<string, string | Uint8Array>): Promise<string> {
  const { items } = await (await me.upload(files)).json();
  expect(items).toMatchObject([{ status: "created" }]);
  return items[0].id;
}

test("the model reads the files that the instructions lead to, and no others", async () => {
  const body = "Follow [our positions](positions.md). Never open evals/evals.json.";
  const zip = await zipOf({
    "caps/SKILL.md": sourceOf("caps", "", body).source,
    "caps/positions.md": "Then fill in [the form](forms/cover.txt).",
    "caps/forms/cover.txt": Buffer.from("The caf\xe9\x92s terms\r\n", "latin1"),
    "caps/private.md": "Not named",
    "caps/evals/evals.json": '{"evals": []}',
  });
  const id = await imported({ "caps.zip": zip });
  const paths = ["./positions.md", "forms/cover.txt", "private.md", "evals/evals.json"];
  for (const path of paths) model.call("skill_reference_read", { path });
  model.reply("Done");
  const chat = await chatOf(me);
  await chat.say("Go", { attached_skills: [{ id }] });

  expect(systemOf(model.requests[0]!)).toMatch(/when you need them:\n- positions.md$/);
  expect(model.requests.slice(1).map((request) => toolResultOf(request))).toMatchObject([
    { path: "positions.md", linked_files: ["forms/cover.txt"] },
    { text: "The café’s terms\r\n" },
    { error: "No skill in use lists this path." },
    { error: "No skill in use lists this path." },
  ]);
  expect(await chat.receipts("reference_read")).toHaveLength(2);
});

test("a Claude Code command takes its arguments one by one", async () => {
  const body = "Set $ARGUMENTS[0] against $ARGUMENTS[1], for claims over $1,000.";
  await imported({ "SKILL.md": sourceOf("two-states", "", body).source });
  model.reply("Done");
  await (await chatOf(me)).say('/two-states "New York" Maine');
  expect(systemOf(model.requests[0]!)).toMatch(
    /Set New York against Maine, for claims over \$1,000.$/,
  );
});

test("an Open WebUI prompt gets the person's name, and the date where they are", async () => {
  const content = "On {{CURRENT_DATE}}, for {{USER_NAME}}.{{notes | textarea}}";
  const id = await imported({ "a.json": JSON.stringify([{ command: "/diary", content }]) });
  expect((await me.must("GET", `/skills/${id}/inputs`)).optional).toMatchObject([
    { name: "notes" },
  ]);

  // These are 25 hours apart, so it is never the same day in both.
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const today = () => new Date().toLocaleDateString("en-CA", { timeZone });
    const before = today();
    model.reply("Done");
    const { id: chat } = await chatOf(me);
    const message = JSON.stringify({ content: "/diary" });
    await me.raw("POST", `/chats/${chat}/messages`, message, { "Time-Zone": timeZone });
    const system = systemOf(model.requests.at(-1)!);
    expect(system).toMatch(new RegExp(`On (${before}|${today()}), for Example Attorney.\\s*$`));
    expect(system).not.toContain("{{");
  }
});

test("a LibreChat prompt asks for its variables, and says which was left blank", async () => {
  const id = await imported({
    "a.csv": "Name,Prompt\nLetter,To {{other side}}: {{style:firm|warm}}",
  });
  model.reply("Done");
  const attached_skills = [{ id, inputs: { style: "warm" } }];
  const { body } = await (await chatOf(me)).say("Go", { attached_skills });
  expect(systemOf(model.requests[0]!)).toContain("To {{other_side}}: warm");
  expect(body.message.notices).toEqual([
    "Letter has a place for “other side”, which was not filled in.",
  ]);
});
