import { paragraphs, storable, titleFor, trimLines } from "../text";
import { type ImportedConversation, type Message, UnreadableConversation } from "../types";
import { findTurns, type Turn } from "./find-turns";
import { labelsIn } from "./labels";
import { roleOfName, roleOfQuestionLabel } from "./speakers";

const NO_SPEAKERS =
  "No speakers were recognised, so the whole text is kept as one answer. To split it, start each message with “User:” or “Assistant:” and paste it again.";

/** Splits pasted text into messages. Only the speakers' labels, with their times, are left out. */
export function parseTranscript(text: string): ImportedConversation {
  const whole = trimLines(storable(text));
  if (whole === "") {
    throw new UnreadableConversation(
      "There is no text to read. Copy the conversation and paste it here.",
    );
  }
  const lines = whole.split("\n");
  const turns = findTurns(labelsIn(lines), lines);
  const spoken = turns
    .map(({ role, line, rest }, index) => ({
      role,
      content: trimLines([rest, ...lines.slice(line + 1, turns[index + 1]?.line)].join("\n")),
    }))
    .filter(({ content }) => content !== "");
  const [first, ...later] = spoken;
  if (!first) return transcript([{ role: "assistant", content: whole }], [NO_SPEAKERS]);

  const notices = guessedRoles(turns);
  const header = trimLines(lines.slice(0, turns[0]?.line).join("\n"));
  if (header === "") return transcript(spoken, notices);

  notices.push("The text before the first speaker is kept at the start, as yours.");
  if (first.role === "assistant")
    return transcript([{ role: "user", content: header }, ...spoken], notices);
  const opening = { ...first, content: paragraphs([header, first.content]) };
  // A header that is not a heading is usually the page's own menus.
  const title = /^# (.+)/.exec(header)?.[1] ?? titleFor("", spoken);
  return transcript([opening, ...later], notices, title);
}

function transcript(messages: Message[], notices: string[], title = ""): ImportedConversation {
  return {
    key: "transcript",
    title: titleFor(title, messages),
    updatedAt: null,
    messages,
    notices,
  };
}

function guessedRoles(turns: Turn[]): string[] {
  if (turns.some(({ speaker }) => roleOfName(speaker) ?? roleOfQuestionLabel(speaker))) return [];
  const [user, assistant] = turns;
  return [`“${user?.name}” was taken to be you, and “${assistant?.name}” the assistant.`];
}
