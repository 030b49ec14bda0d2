import { decompressRTF } from "@kenjiuno/decompressrtf";
import msgreader, { type FieldsData } from "@kenjiuno/msgreader";
import iconv from "iconv-lite";
import { deEncapsulateSync } from "rtf-stream-parser";
import { refusal } from "../refusals";
import type { DocumentText } from "../types";
import { codePageOfLocale, decodeCodePage, encodingOf } from "./code-pages";
import type { Content, Message, Person } from "./message";
import { unnamed } from "./parse-mime";
import { writeMessage } from "./write-message";

/** Node gives the whole of this CommonJS module as its default export, and bundlers do not. */
const MsgReader = "default" in msgreader ? (msgreader.default as typeof msgreader) : msgreader;

/** Properties that the library has no name for, by their numbers in MS-OXPROPS. */
const [ON_BEHALF_OF_NAME, ON_BEHALF_OF_ADDRESS, HTML_BODY] = ["0042", "0065", "1013"];
const NOT_A_MESSAGE = /^IPM\.(?:Contact|DistList)/i;
/** MS-OXRTFEX: Outlook keeps a body that came as HTML or plain text inside RTF, and says so first. */
const WRAPS_ANOTHER_FORM = /\\from(?:html1|text)/;
const RTF_HEADER_BYTES = 256;

/** An email, or an invitation, as Outlook saves it. */
export async function readMsg(bytes: Buffer, fileName: string): Promise<DocumentText> {
  let opened: Opened;
  let message: Message;
  try {
    opened = open(bytes);
    message = { ...headersOf(opened.fields), ...bodyOf(opened.fields), ...filesOf(opened) };
  } catch {
    throw refusal("damaged", fileName);
  }
  if (NOT_A_MESSAGE.test(opened.fields.messageClass ?? "")) throw refusal("contact", fileName);
  return writeMessage(message, fileName);
}

interface Opened {
  reader: InstanceType<typeof MsgReader>;
  fields: FieldsData;
}

/** A message from before Unicode has to be read once to learn its code page. */
function open(bytes: Buffer, ansiEncoding?: string): Opened {
  const reader = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  reader.parserConfig = { includeRawProps: true, ansiEncoding };
  const fields = reader.getFileData();
  const isAnsi = fields.rawProps?.some(({ propertyTag }) => propertyTag?.endsWith("001e"));
  if (ansiEncoding || !isAnsi) return { reader, fields };
  const { messageCodepage, messageLocaleId, internetCodepage = 1252 } = fields;
  const ofLocale = messageLocaleId ? codePageOfLocale(messageLocaleId) : undefined;
  return open(bytes, encodingOf(messageCodepage || (ofLocale ?? internetCodepage)));
}

function headersOf(fields: FieldsData): Omit<Message, keyof Content> {
  const recipients = (type: FieldsData["recipType"]): Person[] =>
    (fields.recipients ?? [])
      .filter(({ recipType = "to" }) => recipType === type)
      .map(({ name, smtpAddress, email }) => person(name, smtpAddress, email));
  const sender = person(fields.senderName, fields.senderSmtpAddress, fields.senderEmail);
  const principal = person(
    textProperty(fields, ON_BEHALF_OF_NAME),
    fields.sentRepresentingSmtpAddress,
    textProperty(fields, ON_BEHALF_OF_ADDRESS),
  );
  const isDelegated = principal.name && principal.name !== sender.name;
  const { apptStartWhole: start, apptEndWhole: end, apptLocation: place } = fields;
  return {
    from: isDelegated ? principal : sender,
    sender: isDelegated ? sender : undefined,
    to: recipients("to"),
    cc: recipients("cc"),
    bcc: recipients("bcc"),
    // Only the headers with which it arrived keep the sender's zone. Outlook's own time is in GMT.
    date: /^Date:\s*(.+)/im.exec(fields.headers ?? "")?.[1] ?? fields.clientSubmitTime,
    subject: fields.subject,
    meeting: start ? { start, end, place } : undefined,
  };
}

/** Within a firm, an address may be only a path in Exchange's directory, which nobody is shown. */
function person(name: string | undefined, ...addresses: (string | undefined)[]): Person {
  return { name, address: addresses.find((address) => address && !address.startsWith("/")) };
}

function textProperty({ rawProps = [] }: FieldsData, id: string): string | undefined {
  const value = rawProps.find(({ propertyTag }) => propertyTag?.startsWith(id))?.value;
  return typeof value === "string" ? value : undefined;
}

function bodyOf(fields: FieldsData): Pick<Content, "html" | "rtf" | "text"> {
  const { body: text, compressedRtf, internetCodepage = 65001 } = fields;
  const html = fields.html
    ? decodeCodePage(fields.html, internetCodepage)
    : textProperty(fields, HTML_BODY);
  if (html || !compressedRtf?.length) return { html, text };

  const rtf = Buffer.from(decompressRTF(Array.from(compressedRtf)));
  if (!WRAPS_ANOTHER_FORM.test(rtf.toString("latin1", 0, RTF_HEADER_BYTES))) return { rtf, text };
  const inner = deEncapsulateSync(rtf, { decode: iconv.decode, warn: () => undefined });
  const unwrapped = inner.text.toString();
  return inner.mode === "html" ? { html: unwrapped, text } : { text: text ?? unwrapped };
}

function filesOf({ reader, fields }: Opened): Pick<Content, "files" | "unavailable"> {
  const files: Content["files"] = [];
  const unavailable: string[] = [];
  for (const attachment of fields.attachments ?? []) {
    const { fileName, fileNameShort, name: title, innerMsgContentFields: inner } = attachment;
    const type = attachment.attachMimeTag?.toLowerCase().split(";")[0] ?? "";
    const name = inner
      ? `${inner.subject || title || "Attached email"}.msg`
      : fileName || fileNameShort || title || unnamed(type);
    // Such are the changes to one of a series of meetings.
    if (attachment.attachmentHidden && attachment.dataId === undefined) continue;
    if (inner || attachment.dataId !== undefined) {
      const bytes = reader.getAttachment(attachment).content;
      files.push({ name, bytes, type, contentId: attachment.pidContentId });
    } else {
      unavailable.push(name);
    }
  }
  return { files, unavailable };
}
