import { decodeLoosely, explainGuess } from "@/lib/formats/plain-text/decode";
import { readPage } from "../html/read-html";
import { refusal } from "../refusals";
import type { DocumentText } from "../types";
import { withWindowsSigns } from "./code-pages";
import { BEFORE_HEADERS, WEB_ARCHIVE, withLineFeeds } from "./is-email";
import type { Message } from "./message";
import { parseMime } from "./parse-mime";
import { writeMessage } from "./write-message";

const UTF8_MARK = /^\xef\xbb\xbf/;
const NEXT_IN_MAILBOX = /\n\r?\nFrom \S+ +\w{3} \w{3} .*\d{4}.*\r?\n[\w-]+:/;
const STYLE_SHEET_HEADERS = /^Content-Type: text\/css.*(?:\r?\n.+)*/gim;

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
    if (message.isUnclosed) throw refusal("damaged", fileName);
    const page = readPage(withWindowsSigns(message.html), fileName, styleSheetsIn(mime, message));
    if (message.guessedEncoding) page.notices.unshift(explainGuess(message.guessedEncoding));
    return page;
  }
  return writeMessage(message, fileName);
}

/** By address, which the library does not give. Chromium moves even a page's own styles to these. */
function styleSheetsIn(mime: string, { files }: Message): Map<string, string> {
  const addresses = [...mime.matchAll(STYLE_SHEET_HEADERS)].map(
    ([headers]) => /^Content-Location:\s*(\S+)/im.exec(headers)?.[1],
  );
  const sheets = files.filter(({ type }) => type === "text/css");
  return new Map(sheets.map(({ bytes }, at) => [addresses[at] ?? "", decodeLoosely(bytes)]));
}
