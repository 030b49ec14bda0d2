export const CHOOSE_THE_EXPORT =
  "Choose the zip from ChatGPT's “Export data”, Claude's conversations-000.zip, or the conversations.json inside either. You can also paste the conversation.";

export const DOWNLOAD_AGAIN = "Download the export again, and choose it without changing it.";

export const FOLLOW_THE_MANIFEST =
  "This is Claude's list of downloads, and holds no conversations itself. Open it in a text editor, find conversations-000.zip, and paste the link beside it into your browser. Then choose that zip here. If its links have expired, ask Claude for a new export.";
