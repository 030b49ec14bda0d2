import type { ImportedConversation } from "../types";
import { currentBranch } from "./branch";
import { withoutMarks } from "./chatgpt-marks";
import { type Fields, fields, list, moment, parseOrNull, string } from "./json";
import { Thread, titled } from "./thread";

/** Reasoning, custom instructions and memory, which the chat never showed as messages. */
const UNSEEN_CONTENT = /^(?:thoughts|reasoning_recap|\w+_editable_context|system_error)$/;

export function readChatGpt(conversation: Fields): ImportedConversation {
  const thread = new Thread();
  const nodes = Object.entries(fields(conversation.mapping)).map(([id, node]) => {
    const content = fields(fields(node).message);
    return { id, parent: string(fields(node).parent), time: moment(content.create_time), content };
  });
  for (const message of currentBranch(nodes, string(conversation.current_node), thread)) {
    readMessage(message, thread);
  }
  return thread.finish(
    string(conversation.conversation_id) || string(conversation.id),
    string(conversation.title),
    moment(conversation.update_time) ?? moment(conversation.create_time),
  );
}

function readMessage(message: Fields, thread: Thread): void {
  // The root of the tree has no message.
  if (Object.keys(message).length === 0) return;
  const role = thread.roleOf(string(fields(message.author).role));
  const metadata = fields(message.metadata);
  const content = fields(message.content);
  const recipient = string(message.recipient) || "all";
  if (!role) return;

  if (recipient.startsWith("canmore.")) {
    const texts = canvasTexts(textsOf(content, thread).join(""));
    if (texts.some(Boolean)) thread.say(role, texts.map(withoutMarks));
    else thread.note("tools");
    return;
  }
  const hidden = metadata.is_visually_hidden_from_conversation === true;
  if (hidden || message.channel === "analysis") return;
  if (UNSEEN_CONTENT.test(string(content.content_type))) return;

  if (recipient !== "all") thread.note("tools");
  else if (role === "assistant") thread.say(role, textsOf(content, thread).map(withoutMarks));
  else {
    const files = list(metadata.attachments)
      .map(fields)
      .filter((file) => !string(file.mime_type ?? file.mimeType).startsWith("image/"))
      .map((file) => thread.attachment(string(file.name)));
    thread.say(role, [...textsOf(content, thread), ...files]);
  }
}

function textsOf(content: Fields, thread: Thread): string[] {
  const parts = Array.isArray(content.parts) ? list(content.parts) : [content.parts ?? content];
  return parts.map((part) => {
    if (part === null || typeof part !== "object") return String(part ?? "");
    const { text, content_type: type } = fields(part);
    if (typeof text === "string") return text;
    if (string(type).includes("asset_pointer")) thread.note("media");
    else if (type !== "text") thread.note("unknown");
    return "";
  });
}

/** An update's patterns are Python's regular expressions, so its new text is shown, not applied. */
function canvasTexts(call: string): string[] {
  const { name, content, updates } = fields(parseOrNull(call));
  const changes = list(updates)
    .map(fields)
    .map(({ pattern, replacement }) =>
      titled(pattern === ".*" ? "Revised document" : "Revised passage", string(replacement)),
    );
  return [titled(string(name), string(content)), ...changes];
}
