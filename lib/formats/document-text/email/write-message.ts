import { explainGuess } from "@/lib/formats/plain-text/decode";
import { fileKindOf } from "@/lib/formats/plain-text/file-kind";
import { printable, quoted, quotedList } from "@/lib/formats/plain-text/wording";
import { joinPassages, passage } from "../passage";
import { refusal } from "../refusals";
import type { DocumentText } from "../types";
import { withWindowsSigns } from "./code-pages";
import type { Message, MessageFile, Person } from "./message";
import { messageLabel, threadLocations } from "./thread";
import { unwrap } from "./unwrap";
import { writeBody } from "./write-body";

/** A picture in the body that is larger than this is more likely a pasted page than a logo. */
const LARGEST_LOGO_BYTES = 100 * 1024;
/** What a Mac sends beside a file, for the Finder's use. */
const MAC_RESOURCES = "application/applefile";

/** The headers that a person is shown, and then the body with the thread that it quotes. */
export async function writeMessage(wrapped: Message, fileName: string): Promise<DocumentText> {
  const message = await unwrap(wrapped, fileName);
  const body = await writeBody(message, fileName);
  const attached = message.files
    .filter((file) => file.type !== MAC_RESOURCES && !isLogo(file, message))
    .map(({ name, bytes }) => ({ name: printable(oneLine(name)), bytes }));
  const attachments = attached.filter(({ bytes }) => fileKindOf(bytes) !== "winmail");
  const unread = [
    ...attached.filter((file) => !attachments.includes(file)).map(({ name }) => name),
    ...(message.unavailable ?? []),
  ];
  const names = [
    ...attachments.map(({ name }) => name),
    ...unread.map((name) => `${name} [not read]`),
  ];
  if (body.text === "" && names.length === 0 && !message.subject) throw refusal("empty", fileName);

  const label = oneLine(messageLabel(1, message.from?.name || message.from?.address, message.date));
  const written = joinPassages(
    [
      passage(writeHeaders(message, names), label),
      { text: body.text, locations: threadLocations(body.text, label) },
      passage(message.isUnclosed ? "[This email may have been cut short.]" : ""),
    ],
    "\n\n",
  );
  const notices = [
    message.isUnclosed === true && explainUnclosed(attachments.at(-1)?.name),
    message.guessedEncoding !== undefined && explainGuess(message.guessedEncoding),
    ...body.notices,
    message.isSigned === true && "Has a digital signature, which was not checked.",
    attachments.length < attached.length &&
      "Outlook packed part of this email, and any files sent with it, into winmail.dat, which was not read. Open the email in Outlook and save it as .msg, or ask the sender to send it again as HTML.",
    !!message.unavailable?.length &&
      `Only a link or an embedded object stands for ${quotedList(message.unavailable)}, which was not read. Open it from the email, save it, and add that.`,
    message.unreadEncoding !== undefined &&
      `Part of it is in the old encoding ${message.unreadEncoding}, in which accents and currency signs are not read rightly. Print it to a PDF, and add that.`,
    written.text.includes("\ufffd") &&
      "Some characters do not fit the encoding that the email names, and are shown as \ufffd.",
  ].filter((notice) => notice !== false);
  return { format: "email", ...written, pages: null, notices, attachments };
}

function explainUnclosed(lastFile: string | undefined): string {
  const check = lastFile ? `its end, and the end of ${quoted(lastFile)}` : "its end";
  return `The email lacks its closing line, so it may have been cut short. Check ${check}, or save it again from your mail program.`;
}

function isLogo({ bytes, contentId }: MessageFile, { html }: Message): boolean {
  if (!contentId || !html?.includes(`cid:${contentId}`)) return false;
  return fileKindOf(bytes) === "image" && bytes.length <= LARGEST_LOGO_BYTES;
}

function writeHeaders(message: Message, attached: readonly string[]): string {
  const { from, sender, to, cc, bcc, date, subject, meeting } = message;
  const isDelegated =
    sender?.address?.toLowerCase() !== from?.address?.toLowerCase() || !from?.address;
  const headers: [string, string | undefined][] = [
    ["From", from && writePeople([from])],
    ["Sent on their behalf by", sender && isDelegated ? writePeople([sender]) : undefined],
    ["Date", date],
    ["To", writePeople(to)],
    ["Cc", writePeople(cc)],
    ["Bcc", writePeople(bcc)],
    ["Subject", subject],
    ["Starts", meeting?.start],
    ["Ends", meeting?.end],
    ["Place", meeting?.place],
    ["Attachments", attached.join("; ")],
  ];
  return headers.flatMap(([name, value]) => (value ? `${name}: ${oneLine(value)}` : [])).join("\n");
}

function writePeople(people: readonly Person[]): string {
  const written = people.map(({ name, address }) =>
    name && address && name !== address ? `${name} <${address}>` : name || address,
  );
  return written.filter(Boolean).join("; ");
}

function oneLine(text: string): string {
  return withWindowsSigns(text).replace(/\s+/g, " ").trim();
}
