import { type AsnType, Constructed, fromBER, ObjectIdentifier, OctetString } from "asn1js";
import { refusal } from "../refusals";
import { MAX_DOCUMENT_BYTES } from "../types";
import type { Message, MessageFile } from "./message";
import { parseMime } from "./parse-mime";

const SIGNATURE = /^application\/(?:x-)?(?:pkcs7|pgp)-signature$/;
const ENVELOPE = /^application\/(?:x-)?pkcs7-mime$/;
const PGP_ENCRYPTED = /^(?:application\/pgp-|multipart\/)encrypted$/;
const RIGHTS_MANAGED = /^message(?:_v\d+)?\.rpmsg$/i;
const SIGNED_DATA = "1.2.840.113549.1.7.2";
/** Signed, encrypted and signed again is the most that S/MIME describes. */
const MOST_WRAPPINGS = 3;
/** Some programs send the content in pieces of a kilobyte, each of which counts. */
const MOST_NODES = 100_000;

/** The message inside any signature, which is not checked. An encrypted one is refused. */
export async function unwrap(message: Message, fileName: string, depth = 0): Promise<Message> {
  if (isEncrypted(message)) throw refusal("encryptedEmail", fileName);
  const wrapping = message.files.find((file) => isWrapping(file, message));
  if (!wrapping) {
    const files = message.files.filter(({ type }) => !SIGNATURE.test(type));
    return { ...message, files, isSigned: depth > 0 || files.length < message.files.length };
  }
  if (depth === MOST_WRAPPINGS) throw refusal("damaged", fileName);
  const isClear = wrapping.type === "multipart/signed";
  const inner = isClear ? wrapping.bytes : signedContent(wrapping.bytes, fileName);
  const parsed = await parseMime(inner, fileName);
  const { html, text, files, unreadEncoding, guessedEncoding, isUnclosed } = parsed;
  const content = { html, text, files, unreadEncoding, guessedEncoding, isUnclosed };
  return unwrap({ ...message, ...content, rtf: undefined }, fileName, depth + 1);
}

function isEncrypted({ text = "", html, files }: Message): boolean {
  if (/^\s*-----BEGIN PGP MESSAGE-----/.test(text)) return true;
  if (files.some(({ name }) => RIGHTS_MANAGED.test(name))) return true;
  // Beside a body, it is only an attachment that is encrypted.
  return !text && !html && files.some(({ type }) => PGP_ENCRYPTED.test(type));
}

/** A signed contract that is merely attached has the same type, but a name of its own. */
function isWrapping({ name, type }: MessageFile, { files, text, html }: Message): boolean {
  if (files.length > 1) return false;
  if (type === "multipart/signed" || name.toLowerCase() === "smime.p7m") return true;
  return ENVELOPE.test(type) && !text && !html && !/\.\w+\.p7m$/i.test(name);
}

/** RFC 5652: ContentInfo holds SignedData, whose third field holds the content. */
function signedContent(bytes: Uint8Array, fileName: string): Uint8Array {
  const limits = { maxContentLength: MAX_DOCUMENT_BYTES, maxNodes: MOST_NODES };
  const { result, offset } = fromBER(new Uint8Array(bytes), { ...limits, parseEmbedded: false });
  const kind = fieldAt(result, 0);
  if (offset < 0 || !(kind instanceof ObjectIdentifier)) throw refusal("damaged", fileName);
  if (kind.getValue() !== SIGNED_DATA) throw refusal("encryptedEmail", fileName);
  const content = fieldAt(result, 1, 0, 2, 1, 0);
  if (!(content instanceof OctetString)) throw refusal("damaged", fileName);
  return new Uint8Array(content.getValue());
}

function fieldAt(top: AsnType, ...path: number[]): unknown {
  return path.reduce<unknown>(
    (node, index) => (node instanceof Constructed ? node.valueBlock.value[index] : undefined),
    top,
  );
}
