import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseTranscript, UnreadableConversation } from "..";

const said = (text: string) =>
  parseTranscript(text).messages.map(({ role, content }) => `${role}> ${content}`);

const QUOTED_CONTRACT =
  "It reads:\n\nBuyer: Example Ltd\nSeller: Fictional Inc.\nName: Jane\nName: Joe";
const FENCED_CHAT = "Like this:\n```\nUser: hi\nAssistant: hello\nYou said:\nQ: a\nJane: b\n```";

describe.each([
  ["User: ", "Assistant: "],
  ["You said:\n", "ChatGPT said:\n"],
  ["##### You said:\n", "###### Contract Helper said:\n"],
  ["You said\n", "Gemini said\n\n"],
  ["You said: ", "Claude responded: "],
  ["Sent by you:\n", "Sent by Copilot:\n"],
  ["Vous avez dit\u00a0:\n", "ChatGPT a dit\u00a0:\n"],
  ["HUMAN:", "Claude 3.5 Sonnet:\t"],
  ["me: ", "ChatGPT (GPT-4o): "],
  ["Q: ", "A: "],
  ["\x1b[32mUser:\x1b[0m ", "Assistant:\u00a0"],
  ["## Prompt:\n", "## Response:\n"],
  ["**User:** ", "**Assistant**: "],
  ["### 👤 User\n\n", "### 🤖 Assistant\n\n"],
  ["You\n", "Microsoft Copilot\n"],
  ["[10:32] User: ", "[2031-03-04 10:33:05] AI: "],
  ["**You** (10:32 AM):\n", "**Claude** — March 4, 2031 at 10:33 AM\n"],
  ["Jane Example: ", "Counsel Helper: "],
  ["Jane  10:32 AM\n", "Helper  10:33 AM\n"],
  ["04/03/2031, 10:32 - Jane: ", "04/03/2031, 10:33 - Claude: "],
])("with the labels %j and %j", (user, assistant) => {
  it.each(["\n", "\r\n\r\n"])("only turns are split, at %j", (gap) => {
    const texts = ["Is it fair?", QUOTED_CONTRACT, FENCED_CHAT, "Yes.\nThe court said:\nNo."];
    const transcript = texts.map((text, index) => (index % 2 ? assistant : user) + text).join(gap);
    expect(said(transcript)).toEqual(
      texts.map((text, index) => `${index % 2 ? "assistant" : "user"}> ${text}`),
    );
  });
});

it.each([
  "Q: Is it mutual?\nA: Yes.",
  "The definitions:\nUser: anyone with a login",
  "> User: quoted\n> Assistant: quoted",
  "You said: thirty days.",
  "```js\nan answer that was cut short",
])("keeps %j inside its answer", (answer) => {
  expect(said(`User: One\n\nAssistant: See\n${answer}\n\nUser: Two\n\nAssistant: Done`)).toEqual([
    "user> One",
    `assistant> See\n${answer}`,
    "user> Two",
    "assistant> Done",
  ]);
});

it.each([
  "Check the term first.",
  "Buyer: Example Ltd\nSeller: Fictional Inc.\nBuyer: pays\nSeller: delivers",
  "Issue: the cap\nRisk: high\n\nIssue: the term\nRisk: low",
  "Definitions\nUser: anyone with a login\nSite: the software\nFees: as agreed",
  "User:\nAssistant:",
])("keeps %j whole, and says so", (text) => {
  expect(parseTranscript(text)).toMatchObject({
    messages: [{ role: "assistant", content: text }],
    notices: [expect.stringContaining("No speakers")],
  });
});

it("says which of two unknown speakers it took for the assistant", () => {
  expect(parseTranscript("Jane: Hi\nHelper: Hello").notices).toEqual([
    "“Jane” was taken to be you, and “Helper” the assistant.",
  ]);
});

it("keeps what comes before the first speaker", () => {
  expect(said("Is it fair?\nChatGPT said:\nYes.")).toEqual([
    "user> Is it fair?",
    "assistant> Yes.",
  ]);
  expect(
    parseTranscript("# Example NDA\nExported: today\n\nUser: Hi\nClaude: Hello"),
  ).toMatchObject({
    title: "Example NDA",
    messages: [{ content: "# Example NDA\nExported: today\n\nHi" }, { content: "Hello" }],
    notices: [expect.stringContaining("before the first speaker")],
  });
});

it("refuses blank text", () => {
  expect(() => parseTranscript(" \n\0")).toThrow(UnreadableConversation);
});

it("loses no text but labels, and gives only storable text", () => {
  const label = fc.constantFrom(
    "",
    "User: ",
    "**Claude:** ",
    "You said:\n",
    "Q: ",
    "Jane: ",
    "```\n",
  );
  const noise = fc.constantFrom("", "\0", "\ud800", "\udc00", "😀", "\r", "\n");
  fc.assert(
    fc.property(fc.array(fc.tuple(label, noise), { minLength: 1, maxLength: 12 }), (rows) => {
      const text = rows.map(([label, noise], index) => `${label}<${index}>${noise}`).join("\n");
      const { messages, title } = parseTranscript(text);
      const kept = messages.map(({ content }) => content).join("\n");
      expect(kept.match(/<\d+>/g)).toEqual(text.match(/<\d+>/g));
      expect((title + kept).isWellFormed() && !(title + kept).includes("\0")).toBe(true);
    }),
    { seed: 20310304, numRuns: 300 },
  );
});
