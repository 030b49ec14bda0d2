const LONGEST_QUOTE = 120;
const LONGEST_LIST = 5;

/** A name from an upload, in quotation marks, short and printable enough for a message. */
export function quoted(name: string): string {
  const shown = name.length > LONGEST_QUOTE ? `${name.slice(0, LONGEST_QUOTE)}…` : name;
  return `“${printable(shown)}”`;
}

export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, "\ufffd");
}

/** Such as “a”, “b” and 12 more. */
export function quotedList(names: readonly string[]): string {
  const items = names.slice(0, LONGEST_LIST).map(quoted);
  if (names.length > items.length) items.push(`${count(names.length - items.length)} more`);
  return new Intl.ListFormat("en-GB").format(items);
}

export function count(amount: number): string {
  return amount.toLocaleString("en-US");
}

export function mebibytes(bytes: number): string {
  return `${bytes / 2 ** 20} MiB`;
}
