export { parseTranscript } from "./parse-transcript";
export { readExport } from "./read-export";
export { type ImportedConversation, UnreadableConversation } from "./types";
