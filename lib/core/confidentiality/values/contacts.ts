import { before, spanOf } from "../text";
import type { Mention } from "./mention";

const DOMAIN = /@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){0,6}\.\p{L}{2,24}/gu;
const MAILBOX = /[\p{L}\p{N}][\p{L}\p{N}._%+'-]*$/u;
const LONGEST_MAILBOX = 64;

export function* emailsIn(text: string): Generator<Mention> {
  for (const domain of text.matchAll(DOMAIN)) {
    const mailbox = MAILBOX.exec(before(text, domain.index, LONGEST_MAILBOX))?.[0];
    if (!mailbox) continue;
    const keys = [(mailbox + domain[0]).toLowerCase()];
    yield { from: domain.index - mailbox.length, to: spanOf(domain).to, keys, hints: [] };
  }
}

const DIGIT_GROUPS =
  /(?<![\p{L}\d$€£]|\d[.,/-])\(?\+?\d{1,15}\)?(?:(?:[ \u00a0]?[.\u2010-\u2013-]?[ \u00a0]?\(\d{1,5}\)|[ \u00a0.\u2010-\u2013-]\d{2,10}|(?<=\))\d{2,10}|(?<=\+\d{1,3}|\)) \d(?!\d))){0,7}(?!\d)/gu;
const PHONE_SHAPE = /^(?:\(?\+|\(\d{2,5}\)|0\d.{8}|(?:1\D)?\d{3}\D\d{3}\D\d{4}$)/;
const PHONE_CUE =
  /\b(?:tel|(?:tele)?phone|ph|fax|facsimile|mobile|mob|cell|call|ring|dial|text|whatsapp|reach)\b[^\d\n]{0,20}$/i;

/** Countries differ in their prefixes, so numbers are compared by their last digits. */
const NATIONAL_DIGITS = 9;
const LOCAL_DIGITS = 7;

export function* phonesIn(text: string): Generator<Mention> {
  for (const match of text.matchAll(DIGIT_GROUPS)) {
    const [written] = match;
    if (written.length < LOCAL_DIGITS) continue;
    const digits = written.replace(/\D/g, "");
    if (digits.length < LOCAL_DIGITS || digits.length > 15) continue;

    // A bracket that has no partner belongs to the sentence.
    const from = match.index + (/^\((?:[^)]*$|[^(]*\)$)/.test(written) ? 1 : 0);
    const to = spanOf(match).to - (written.endsWith(")") ? 1 : 0);
    const shaped = digits.length > LOCAL_DIGITS && PHONE_SHAPE.test(text.slice(from, to));
    const national = digits.slice(-NATIONAL_DIGITS);
    const local = digits.slice(-LOCAL_DIGITS);
    yield shaped || PHONE_CUE.test(before(text, from))
      ? { from, to, keys: [national], hints: [local] }
      : { from, to, keys: [], hints: [national] };
  }
}
