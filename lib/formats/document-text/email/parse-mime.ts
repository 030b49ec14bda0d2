import PostalMime, { type Address, type Attachment, type Email } from "postal-mime";
import { isText } from "@/lib/formats/plain-text/utf8";
import { refusal } from "../refusals";
import { withEncodingGuessed } from "./guess-encoding";
import type { Message, MessageFile, Person } from "./message";

const BOUNDARY = /^multipart\/.*?\bboundary\s*=\s*(?:"([^"]+)"|([^\s;]+))/is;
/** Browsers have dropped these, and the library reads them as Windows-1252 without a word. */
const UNREAD_ENCODING =
  /^Content-Type:.*(?:\r?\n[ \t].*)?charset="?([\w-]*utf-7|(?:cp|ibm)-?(?:437|85\d)|iso-8859-16)/im;
const ENDS_WITH_WHOLE_LINE = /(?:\n|<\/html>)$/i;
const ENDING_BYTES = 16;
const EXTENSIONS: Partial<Record<string, string>> = {
  "text/calendar": "ics",
  "application/ms-tnef": "dat",
  "application/octet-stream": "bin",
};

/** A message, or a part of one, in the form in which mail is sent. */
export async function parseMime(bytes: Uint8Array, fileName: string): Promise<Message> {
  const email = await parse(bytes, fileName);
  const header = (name: string): string | undefined =>
    email.headers.find(({ key }) => key === name)?.value;
  const [, quoted, bare] = BOUNDARY.exec(header("content-type") ?? "") ?? [];
  const boundary = quoted ?? bare;
  const source = Buffer.from(bytes).toString("latin1");
  const isUnclosed = boundary !== undefined && !source.includes(`--${boundary}--`);
  // Some programs forget the closing line, but only a cut stops in the middle of another.
  if (isUnclosed && !ENDS_WITH_WHOLE_LINE.test(source.slice(-ENDING_BYTES))) {
    throw refusal("damaged", fileName);
  }

  const files: MessageFile[] = [];
  for (const attachment of email.attachments) files.push(await fileOf(attachment, fileName));
  const message: Message = {
    from: peopleIn([email.from])[0],
    sender: peopleIn([email.sender])[0],
    to: peopleIn(email.to),
    cc: peopleIn(email.cc),
    bcc: peopleIn(email.bcc),
    // As it is written, since the library's own date has lost the sender's zone.
    date: header("date"),
    subject: email.subject,
    html: email.html,
    text: email.text,
    files,
    unreadEncoding: UNREAD_ENCODING.exec(source)?.[1],
    isUnclosed,
  };
  const isUtf8 = /\P{ASCII}/u.test(source) && isText(bytes);
  return isUtf8 ? message : withEncodingGuessed(message, source);
}

async function parse(bytes: Uint8Array, fileName: string): Promise<Email> {
  try {
    // An attached email is a document of its own, and is never run into the body.
    return await PostalMime.parse(bytes, { maxRfc822NestingDepth: 0 });
  } catch (error) {
    const isPastLimit =
      error instanceof Error && "code" in error && /^EMAX/.test(String(error.code));
    throw refusal(isPastLimit ? "tooDemanding" : "damaged", fileName);
  }
}

async function fileOf(attachment: Attachment, fileName: string): Promise<MessageFile> {
  const { filename, mimeType: type, contentId, content } = attachment;
  const bytes = new Uint8Array(content as ArrayBuffer);
  const file = { bytes, type, contentId: contentId?.replace(/^<|>$/g, "") };
  if (type !== "message/rfc822") return { ...file, name: filename || unnamed(type) };
  const name = filename || (await parse(bytes, fileName)).subject || "Attached email";
  return { ...file, name: /\.eml$/i.test(name) ? name : `${name}.eml` };
}

export function unnamed(type: string): string {
  const extension = EXTENSIONS[type] ?? /^(?:image|application)\/(\w+)$/.exec(type)?.[1];
  return `Attachment.${extension ?? "txt"}`;
}

function peopleIn(addresses: readonly (Address | undefined)[] = []): Person[] {
  return addresses.flatMap((address) => {
    if (!address) return [];
    return address.group?.length
      ? address.group
      : [{ name: address.name, address: address.address }];
  });
}
