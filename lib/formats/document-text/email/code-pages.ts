import iconv from "iconv-lite";

/** Windows' numbers for the encodings that iconv-lite knows only by name, or not at all. */
const NAMES: Partial<Record<number, string>> = {
  20127: "windows-1252",
  20866: "koi8-r",
  21866: "koi8-u",
  28591: "windows-1252",
  38598: "iso-8859-8",
  50220: "iso-2022-jp",
  50221: "iso-2022-jp",
  50222: "iso-2022-jp",
  51932: "euc-jp",
  51949: "euc-kr",
  54936: "gb18030",
  65000: "utf-7",
  65001: "utf-8",
};

/** The Windows code page of each language that has another than 1252. */
const LANGUAGES: [codePage: number, primaryIds: number[]][] = [
  [874, [0x1e]],
  [932, [0x11]],
  [936, [0x04]],
  [949, [0x12]],
  [1250, [0x05, 0x0e, 0x15, 0x18, 0x1a, 0x1b, 0x1c, 0x24]],
  [1251, [0x02, 0x19, 0x22, 0x23, 0x2f]],
  [1253, [0x08]],
  [1254, [0x1f]],
  [1255, [0x0d]],
  [1256, [0x01, 0x20, 0x29]],
  [1257, [0x25, 0x26, 0x27]],
  [1258, [0x2a]],
];
const TRADITIONAL_CHINESE = [0x0404, 0x0c04, 0x1404];
const PRIMARY_LANGUAGE = 0x3ff;

export function encodingOf(codePage: number): string {
  return NAMES[codePage] ?? String(codePage);
}

export function decodeCodePage(bytes: Uint8Array, codePage: number): string {
  const encoding: string = encodingOf(codePage);
  if (encoding === "iso-2022-jp") return new TextDecoder(encoding).decode(bytes);
  return iconv.decode(bytes, encoding);
}

export function codePageOfLocale(localeId: number): number {
  if (TRADITIONAL_CHINESE.includes(localeId)) return 950;
  return LANGUAGES.find(([, ids]) => ids.includes(localeId & PRIMARY_LANGUAGE))?.[0] ?? 1252;
}

/**
 * Node 20's TextDecoder, which postal-mime uses, reads Windows-1252 as Latin-1. That turns the euro
 * sign, dashes and curly quotation marks into control characters.
 */
export function withWindowsSigns(text: string): string {
  return text.replace(/[\x80-\x9f]+/g, (run) => iconv.decode(Buffer.from(run, "latin1"), "cp1252"));
}
