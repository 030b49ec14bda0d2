import { describe, expect, it } from "vitest";
import { chatGptConversation, chatGptMessage as message, readAll } from "../testing/exports";

async function read(conversation: object) {
  const [first] = await readAll(JSON.stringify([conversation]));
  return { ...first!, said: first!.messages.map(({ role, content }) => `${role}: ${content}`) };
}

describe("a ChatGPT conversation", () => {
  it("is what the chat showed, on its current branch", async () => {
    const regenerated = {
      parent: "n2",
      message: message("assistant", "Old", { create_time: 2e9 }),
    };
    const messages = [
      message("system", "You are helpful"),
      message("user", "Profile", { metadata: { is_visually_hidden_from_conversation: true } }),
      message("user", "Review this", { metadata: { attachments: [{ name: "example.pdf" }] } }),
      message("assistant", "", { content: { content_type: "thoughts", thoughts: [] } }),
      message("assistant", "Let me think", { channel: "analysis" }),
      message("assistant", "I will look."),
      message("assistant", "search()", { recipient: "web.run" }),
      message("tool", "Results"),
      message("assistant", "It is mutual."),
    ];
    expect(await read(chatGptConversation("c1", messages, { regenerated }))).toMatchObject({
      key: "c1",
      title: "Example NDA",
      updatedAt: "2031-03-04T10:30:00.500Z",
      said: [
        "user: Review this\n\n[Attached: example.pdf]",
        "assistant: I will look.\n\nIt is mutual.",
      ],
      notices: [/regenerated/, /attached files/, /tools/].map((text) =>
        expect.stringMatching(text),
      ),
    });
  });

  it.each([
    [':::writing{variant="standard" id="1"}\nDear Example\n:::\nDone.', "Dear Example\nDone."],
    [
      ':::writing{id="1" subject="Our \\"NDA\\""}\nDear Example\n:::',
      '**Our "NDA"**\n\nDear Example',
    ],
    [":::writing\nStopped half", "Stopped half"],
    [":::note\nAnother kind\n:::", ":::note\nAnother kind\n:::"],
  ])("keeps a draft without its fences (%#)", async (answer, shown) => {
    const { said } = await read(chatGptConversation("c1", [message("assistant", answer)]));
    expect(said).toEqual([`assistant: ${shown}`]);
  });

  it("keeps spoken words and canvas documents, and says that images are left out", async () => {
    const parts = [
      { content_type: "image_asset_pointer" },
      { content_type: "audio_transcription", text: "Draft it" },
    ];
    const canvas = (tool: string, call: object) =>
      message("assistant", JSON.stringify(call), { recipient: `canmore.${tool}_textdoc` });
    const { said, notices } = await read(
      chatGptConversation("c1", [
        message("user", "", { content: { content_type: "multimodal_text", parts } }),
        canvas("create", { name: "Letter", content: "Dear Example" }),
        canvas("update", { updates: [{ pattern: ".*", replacement: "Dear Fictional" }] }),
      ]),
    );
    expect(said).toEqual([
      "user: Draft it",
      "assistant: **Letter**\n\nDear Example\n\n**Revised document**\n\nDear Fictional",
    ]);
    expect(notices).toEqual(["Images and recordings are left out."]);
  });

  it.each([
    ["Void. \ue200cite\ue202turn0search1\ue201 Next", "Void. Next"],
    ['Ask \ue200entity\ue202["company","Example Ltd",0]\ue201.', "Ask Example Ltd."],
    ["\ue200url\ue202Act\ue202https://example.test\ue201", "[Act](https://example.test)"],
    ["\ue203Void\ue204【4:0†example.pdf】 【注意】 \ue200cite\ue202turn0", "Void 【注意】"],
    ["a\0b\ud800c 😀", "ab\ufffdc 😀"],
  ])("reads %j as %j", async (text, clean) => {
    const { said } = await read(chatGptConversation("c1", [message("assistant", text)]));
    expect(said).toEqual([`assistant: ${clean}`]);
  });

  it("does without a title or a current node, and survives a circle", async () => {
    const whole = chatGptConversation("c1", [message("user", "Hi"), message("assistant", "Hello")]);
    expect(await read({ ...whole, title: null, current_node: null })).toMatchObject({
      title: "Hi",
      said: ["user: Hi", "assistant: Hello"],
    });
    const circle = chatGptConversation("c1", [message("user", "Hi")], { root: { parent: "n0" } });
    expect((await read(circle)).said).toEqual(["user: Hi"]);
  });
});

describe("a Claude conversation", () => {
  const conversation = (chat_messages: object[]) => ({
    uuid: "u1",
    name: "Example lease",
    updated_at: "2031-03-04T10:30:00.123456Z",
    chat_messages,
  });

  it("leaves out what Claude added to a message, without a notice", async () => {
    const content = [
      { type: "injected_prompt_block", prompt: "Remembered", injection_source: "memory" },
      { type: "text", text: "Review this" },
    ];
    const { said, notices } = await read(conversation([{ sender: "human", content }]));
    expect({ said, notices }).toEqual({ said: ["user: Review this"], notices: [] });
  });

  it("has its attachments and artifacts, but no thinking", async () => {
    const artifact = (input: object) => ({ type: "tool_use", name: "artifacts", input });
    const result = await read(
      conversation([
        {
          sender: "human",
          text: "Review this",
          attachments: [{ file_name: "lease.txt", extracted_content: "Rent is due." }],
          files: [{ file_name: "lease.txt" }],
        },
        {
          sender: "assistant",
          text: "Hmm Here it is.",
          content: [
            { type: "thinking", thinking: "Hmm" },
            { type: "text", text: "Here it is." },
            artifact({ command: "create", title: "Memo", content: "Rent is high." }),
            { type: "tool_result", content: [{ type: "text", text: "OK" }] },
            artifact({ command: "update", old_str: "high", new_str: "fair" }),
          ],
        },
      ]),
    );
    expect(result).toMatchObject({
      key: "u1",
      title: "Example lease",
      updatedAt: "2031-03-04T10:30:00.123Z",
      said: [
        "user: Review this\n\n[Attached: lease.txt]\n\nRent is due.",
        "assistant: Here it is.\n\n**Memo**\n\nRent is high.\n\n**Revised passage**\n\nfair",
      ],
      notices: [],
    });
  });

  it("reads a sender in any case, and says when it knows none", async () => {
    const messages = [
      { sender: " Human", text: "Hi" },
      { sender: "reviewer", text: "Hello" },
    ];
    expect(await read(conversation(messages))).toMatchObject({
      said: ["user: Hi"],
      notices: [expect.stringContaining("neither yours nor")],
    });
  });

  it("follows the branch that is named, or else the newest", async () => {
    const turn = (uuid: string, parent: string, sender: string, minute: number) => ({
      uuid,
      parent_message_uuid: parent,
      sender,
      text: uuid,
      created_at: `2031-03-04T10:0${minute}:00Z`,
    });
    const branched = conversation([
      turn("ask", "00000000-0000-4000-8000-000000000000", "human", 1),
      turn("retry", "ask", "assistant", 3),
      turn("first", "ask", "assistant", 2),
    ]);
    expect(await read(branched)).toMatchObject({
      said: ["user: ask", "assistant: retry"],
      notices: [expect.stringContaining("regenerated")],
    });
    const named = await read({ ...branched, current_leaf_message_uuid: "first" });
    expect(named.said).toEqual(["user: ask", "assistant: first"]);
  });
});
