import iconv from "iconv-lite";
import { legacyEncodingOf } from "@/lib/formats/plain-text/decode";
import type { Message, Person } from "./message";

const NAMES_AN_ENCODING = /charset\s*=\s*["']?(?!us-ascii|unknown)\w/i;
const BEYOND_LATIN_1 = /[\u0100-\uffff]/g;

/**
 * The library reads text that names no encoding as Windows-1252. That loses nothing, so its bytes
 * are taken back and read as a text file's would be. `source` is the message as it was sent.
 */
export function withEncodingGuessed(message: Message, source: string): Message {
  const { text = "", html = "", subject = "" } = message;
  if (NAMES_AN_ENCODING.test(source) || NAMES_AN_ENCODING.test(html)) return message;
  const sample = Buffer.concat([subject, text || html].flatMap((part) => bytesOf(part) ?? []));
  if (sample.every((byte) => byte < 0x80)) return message;

  const encoding = legacyEncodingOf(sample);
  const reread = (words: string | undefined): string | undefined => {
    const bytes = words && bytesOf(words);
    return bytes ? iconv.decode(bytes, encoding) : words;
  };
  const renamed = (person: Person): Person => ({ ...person, name: reread(person.name) });
  return {
    ...message,
    from: message.from && renamed(message.from),
    to: message.to.map(renamed),
    cc: message.cc.map(renamed),
    subject: reread(message.subject),
    text: reread(message.text),
    html: reread(message.html),
    guessedEncoding: encoding,
  };
}

/** Nothing if it has a character that Windows-1252 lacks, and so was read in some other way. */
function bytesOf(text: string): Buffer | undefined {
  const signs = text.match(BEYOND_LATIN_1)?.join("") ?? "";
  if (iconv.encode(signs, "cp1252").includes("?")) return undefined;
  const narrow = (sign: string): string => iconv.encode(sign, "cp1252").toString("latin1");
  return Buffer.from(text.replace(BEYOND_LATIN_1, narrow), "latin1");
}
