import type { ImportedConversation } from "../types";
import { currentBranch } from "./branch";
import { type Fields, fields, list, moment, string } from "./json";
import { Thread, titled } from "./thread";

/** What the plain `text` field has in place of a tool's block. */
const PLACEHOLDER =
  /```\n(?:This block is not supported|Viewing artifacts created)[^\n]{0,120}\n```/g;
/** Older answers hold their artifacts, and the thinking about them, as tags. */
const OLDER_TAGS = /<antThinking>[^<]*<\/antThinking>|<\/?antArtifact\b[^<>]*>/g;

export function readClaude(conversation: Fields): ImportedConversation {
  const thread = new Thread();
  for (const message of branchOf(conversation, thread)) {
    const role = thread.roleOf(string(message.sender));
    if (!role) continue;
    const blocks = list(message.content).map((block) => textOf(fields(block), thread));
    const texts = blocks.length > 0 ? blocks : [string(message.text) || string(message.content)];
    const shown = texts.map((text) =>
      role === "assistant" ? text.replace(PLACEHOLDER, "").replace(OLDER_TAGS, "") : text,
    );
    thread.say(role, [...shown, ...attachmentsOf(message, thread)]);
  }
  return thread.finish(
    string(conversation.uuid),
    string(conversation.name),
    moment(conversation.updated_at) ?? moment(conversation.created_at),
  );
}

/** Older exports name no parents, and list the messages in order. */
function branchOf(conversation: Fields, thread: Thread): Fields[] {
  const messages = list(conversation.chat_messages).map(fields);
  if (!messages.slice(1).every((message) => string(message.parent_message_uuid))) return messages;
  const nodes = messages.map((content) => ({
    id: string(content.uuid),
    parent: string(content.parent_message_uuid),
    time: moment(content.created_at),
    content,
  }));
  const ids = new Set(nodes.map(({ id }) => id));
  if (!nodes.some(({ parent }) => parent && ids.has(parent))) return messages;
  return currentBranch(nodes, string(conversation.current_leaf_message_uuid), thread);
}

function textOf(block: Fields, thread: Thread): string {
  const type = string(block.type);
  if (/^(?:(?:redacted_)?thinking|tool_result|token_budget|injected_prompt_block)$/.test(type))
    return "";
  if (typeof block.text === "string") return block.text;

  const input = fields(block.input);
  if (block.name === "artifacts" && input.command !== "update") {
    return titled(string(input.title), string(input.content));
  }
  // One answer may make dozens of edits, so each shows its new text, not the whole document again.
  if (typeof input.new_str === "string") return titled("Revised passage", input.new_str);
  if (block.name === "create_file") {
    return titled(string(input.path).split("/").at(-1) ?? "", string(input.file_text));
  }
  if (type !== "text")
    thread.note(type === "tool_use" ? "tools" : type === "image" ? "media" : "unknown");
  return "";
}

function attachmentsOf(message: Fields, thread: Thread): string[] {
  const attachments = list(message.attachments).map(fields);
  const names = new Set(attachments.map(({ file_name }) => file_name));
  const files = list(message.files)
    .map(fields)
    .filter(({ file_name }) => !names.has(file_name));
  return [...attachments, ...files].map((file) =>
    thread.attachment(string(file.file_name), string(file.extracted_content)),
  );
}
