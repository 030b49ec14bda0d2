import { excerpt } from "../phrases";
import type { DocumentLocation } from "../types";

export const [QUOTE_OPENS, QUOTE_CLOSES] = ["[quoted]", "[/quoted]"];

const FROM =
  /^\*?(?:From|Von|De|Da|Van|Från|Fra|Od|От|差出人|发件人|寄件者|보낸 사람)\s*[:：]\*?\s*(.+)/i;
const SENT =
  /^\*?(?:Sent|Date|Gesendet|Datum|Envoyé|Enviado(?: el)?|Enviada em|Fecha|Inviato|Data|Verzonden|Skickat|Sendt|Wysłano|Отправлено|送信日時|发送时间|寄件日期|보낸 날짜)\s*[:：]\*?\s*(.+)/i;
/** How many lines after its From a quoted header's date may stand. */
const HEADER_LINES = 5;
/** Such as "On 1 May 2026, Ann wrote:" or "Am 01.05.2026 schrieb Ann:". */
const ATTRIBUTION =
  /^(?:On|Le|El|Am|Op|Il giorno|Il|Em|Den|在) (?=.*\d)(.+?)\s*(?:wrote|a écrit|escribió|schrieb|schreef|ha scritto|escreveu|skrev|写道)(.*?)\s*[:：]$/;
const LONGEST_LINE = 400;
const LONGEST_DESCRIPTION = 100;

interface Line {
  start: number;
  /** How many quotations it lies in. */
  depth: number;
  /** Without the signs that say so. */
  words: string;
}

export function messageLabel(number: number, ...details: (string | undefined)[]): string {
  const named = details.map((detail = "") => {
    const withoutAddress = detail.replace(/\s*(?:\[(?:link|mailto):[^\]]*\]|<[^>]*>)/g, "");
    return (withoutAddress || detail).replace(/^[\s,]+|[\s,]+$/g, "");
  });
  const description = excerpt(named.filter(Boolean).join(", "), LONGEST_DESCRIPTION);
  return description ? `message ${number} (${description})` : `message ${number}`;
}

/**
 * Where each message of a thread stands in an email's body. A reply that is typed between quoted
 * lines goes back to the message that it is part of. `first` labels the email itself.
 */
export function threadLocations(body: string, first: string): DocumentLocation[] {
  const lines = linesOf(body);
  const locations: DocumentLocation[] = [];
  const labelByDepth = [first];
  let messages = 1;
  lines.forEach(({ start, depth }, index) => {
    let label = labelByDepth[depth] ?? "quoted text";
    const opening = openingAt(lines, index);
    if (opening) {
      label = messageLabel(++messages, ...opening.details);
      labelByDepth.length = opening.depth;
      labelByDepth[opening.depth] = label;
    }
    if (label !== (locations.at(-1)?.label ?? first)) locations.push({ start, label });
  });
  return locations;
}

/** Who sent the message that starts at this line and when, and how deep its text is quoted. */
function openingAt(lines: Line[], index: number): { details: string[]; depth: number } | undefined {
  const [line, ...following] = lines.slice(index, index + HEADER_LINES + 1);
  if (!line) return undefined;
  const from = FROM.exec(line.words)?.[1];
  const sent = from && following.map(({ words }) => SENT.exec(words)?.[1]).find(Boolean);
  if (from && sent) return { details: [from, sent], depth: line.depth };

  const [, ...details] = ATTRIBUTION.exec(line.words) ?? [];
  if (details.length === 0) return undefined;
  return { details, depth: Math.max(following[0]?.depth ?? 0, line.depth) };
}

/** Those that have words. */
function linesOf(body: string): Line[] {
  const lines: Line[] = [];
  let openQuotes = 0;
  for (const { 0: text, index: start } of body.matchAll(/.+/g)) {
    if (text === QUOTE_OPENS) openQuotes += 1;
    else if (text === QUOTE_CLOSES) openQuotes = Math.max(openQuotes - 1, 0);
    else addLine(lines, text, start, openQuotes);
  }
  return lines;
}

function addLine(lines: Line[], text: string, start: number, openQuotes: number): void {
  const [signs = ""] = /^(?:>[ >]*)?/.exec(text) ?? [];
  const depth = openQuotes + signs.replaceAll(" ", "").length;
  const words = text.slice(signs.length, LONGEST_LINE).trim();
  const last = lines.at(-1);
  // Plain text is wrapped, and often in the middle of "On 1 May 2026, Ann wrote:".
  const isWrapped =
    last?.depth === depth &&
    !/[.:：]$/.test(last.words) &&
    !ATTRIBUTION.test(words) &&
    ATTRIBUTION.test(`${last.words} ${words}`);
  if (isWrapped) last.words += ` ${words}`;
  else if (words !== "") lines.push({ start, depth, words });
}
