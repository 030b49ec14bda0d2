export { readExport } from "./exports/read-export";
export { parseTranscript } from "./transcript/parse-transcript";
export { type ImportedConversation, UnreadableConversation } from "./types";
