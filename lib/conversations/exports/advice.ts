export const CHOOSE_THE_EXPORT =
  "Choose the zip from ChatGPT's or Claude's “Export data”, or the conversations.json inside it. You can also paste the conversation.";

export const DOWNLOAD_AGAIN = "Download the export again, and choose it without changing it.";
