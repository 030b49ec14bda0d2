import { z } from "zod";
import type { Citation } from "@/lib/core/citations/citation";
import { doubtsAmong } from "@/lib/core/citations/scans";
import { standingOf } from "@/lib/core/citations/standing";
import { conflict } from "@/lib/core/errors";
import { type StructuredParts, structuredParts } from "@/lib/core/output-formats/structured-parts";
import { eventOfAnswer, findOwnChat } from "@/lib/features/chat/chats/own-chat";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import { toCsv } from "@/lib/formats/csv";
import type { Message } from "@/lib/server/generated/client";
import { auditAction, type Context, defineTask, fileOf, id } from "@/lib/server/operation";
import type { Download } from "@/lib/server/operation/rest/responses";
import { redlineFile } from "./redline-file";
import { reportDocx } from "./report-docx";

const CHAT_ANSWER_EXPORTED = auditAction("chat.answer_exported", "Downloaded an answer");

const NAME_LENGTH = 60;

const ISSUE_COLUMNS = [
  "id",
  "severity",
  "title",
  "description",
  "recommendation",
  "source_citation",
  "status",
  "citation_check",
] as const;

export const exportAnswer = defineTask({
  summary: "Download a report or the whole chat’s redline as docx, or issues as csv or json",
  route: "GET /messages/{message_id}/export",
  scope: "read",
  input: z.strictObject({
    message_id: id,
    format: z.enum(["docx", "csv", "json"]).default("docx"),
    comments: z
      .enum(["none", "internal"])
      .default("none")
      .describe("An internal redline gives each change’s severity and reason."),
  }),
  output: fileOf("application/octet-stream", "text/csv"),
  authorize: (ctx, { message_id }) => requireOwnAnswer(ctx, message_id),
  async run(ctx, { format, comments }, answer): Promise<Download> {
    if (answer.status === "streaming")
      throw conflict("answer_in_progress", "Wait for the answer to finish.");
    const parts = structuredParts(answer);
    if ((format === "docx") === (parts.issues !== null)) {
      throw conflict(
        "wrong_format",
        parts.issues
          ? "A list of issues is exported as csv or json."
          : "This answer is exported as docx.",
      );
    }
    const file = parts.issues
      ? issuesFile(answer, parts, format, await nameOfChat(ctx, answer))
      : parts.changes
        ? await redlineFile(ctx, answer, comments === "internal")
        : await reportFile(answer, await nameOfChat(ctx, answer));
    const redline = parts.redline && { comments, file_id: parts.redline.file_id };
    await ctx.record(eventOfAnswer(CHAT_ANSWER_EXPORTED, answer, { format, ...redline }));
    return file;
  },
});

/** Without what Windows forbids in a file's name, and short enough for any disk. */
async function nameOfChat(ctx: Context, { chatId }: Message): Promise<string> {
  const { title } = await findOwnChat(ctx, chatId);
  const plain = title.replace(/[\\/:*?"<>|…\s\p{Cc}]+/gu, " ");
  return [...plain].slice(0, NAME_LENGTH).join("").trim() || "Answer";
}

function issuesFile(
  answer: Message,
  { summary, issues }: StructuredParts,
  format: string,
  stem: string,
): Download {
  const doubts = doubtsAmong(answer.notices);
  // An issue that quotes nothing most often says that something is absent.
  const unquoted = doubts.length > 0 ? "unsure" : "";
  const checked = (issues ?? []).map((issue, index) => {
    const standings = (answer.citations as Citation[])
      .filter(({ anchor }) => anchor === index)
      .map(standingOf);
    return {
      ...issue,
      citation_check:
        standings.find((standing) => standing !== "found") ?? standings[0] ?? unquoted,
    };
  });
  if (format === "json")
    return {
      name: `${stem} (issues).json`,
      body: JSON.stringify({ summary, issues: checked, ...(unquoted && { doubts }) }, null, 2),
    };
  const rows = checked.map((issue) => ISSUE_COLUMNS.map((column) => issue[column]));
  return {
    name: `${stem} (issues).csv`,
    type: "text/csv; charset=utf-8",
    body: toCsv([[...ISSUE_COLUMNS], ...rows]),
  };
}

async function reportFile(
  { content, citations, status, notices }: Message,
  stem: string,
): Promise<Download> {
  const unfinished = status === "complete" ? [] : ["**This answer was not finished.**"];
  const text = [content, ...unfinished, ...doubtsAmong(notices)].join("\n\n");
  return {
    name: `${stem} (report).docx`,
    body: new Uint8Array(await reportDocx(text, citations as Citation[])),
  };
}
