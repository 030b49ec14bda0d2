import { decodeLoosely } from "@/lib/formats/plain-text/decode";
import { readPage } from "../html/read-html";
import { refusal } from "../refusals";
import type { DocumentText } from "../types";
import { withWindowsSigns } from "./code-pages";
import { BEFORE_HEADERS, WEB_ARCHIVE, withLineFeeds } from "./is-email";
import { parseMime } from "./parse-mime";
import { writeMessage } from "./write-message";

const UTF8_MARK = /^\xef\xbb\xbf/;
const NEXT_IN_MAILBOX = /\n\r?\nFrom \S+ +\w{3} \w{3} .*\d{4}.*\r?\n[\w-]+:/;

/** An email as any mail program but Outlook for Windows saves it. */
export async function readEml(bytes: Buffer, fileName: string): Promise<DocumentText> {
  // Notepad and PowerShell may have saved it again as UTF-16.
  const narrow = bytes.subarray(0, 4).includes(0) ? Buffer.from(decodeLoosely(bytes)) : bytes;
  const source = withLineFeeds(narrow.toString("latin1").replace(UTF8_MARK, ""));
  const [before = ""] = BEFORE_HEADERS.exec(source) ?? [];
  if (before.includes("From ") && NEXT_IN_MAILBOX.test(source)) throw refusal("mailbox", fileName);
  const length = Number.parseInt(before, 10) || source.length;
  const mime = source.slice(before.length, before.length + length);
  const message = await parseMime(Buffer.from(mime, "latin1"), fileName);
  if (WEB_ARCHIVE.test(mime) && message.to.length === 0 && message.html) {
    return readPage(withWindowsSigns(message.html), fileName);
  }
  return writeMessage(message, fileName);
}
