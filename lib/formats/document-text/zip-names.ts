import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import iconv from "iconv-lite";

/**
 * Windows writes names in its region's DOS code page, and does not say which. chardet knows none of
 * the single-byte ones, so each is listed with what gives away a name read wrongly in it.
 */
const CODE_PAGES: [name: string, misread: RegExp][] = [
  ["cp850", /[^ -~\p{sc=Latin}§°£©®´]|\P{ASCII}{4}|(?<![a-z])\P{ASCII}{3}|[a-z](?![A-Z])\p{Lu}/u],
  ["cp866", /[^ -~А-яЁёЄєЇї№]|[а-я][А-Я][а-я]?[А-Я]|[А-я][@-^`-~][А-я]/u],
  ["shiftjis", /[\uff61-\uff9f\ue000-\uf8ff\ufffd]/u],
  ["euckr", /[^ -~가-힣]/u],
  ["gbk", /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Cyrillic}\ue000-\uf8ff\ufffd]/u],
  ["big5", /\ufffd/u],
];

/** Each file with its path as it was on the computer that zipped it. */
export function withPaths(entries: readonly FileEntry[]): { path: string; entry: FileEntry }[] {
  const legacyNames = entries.filter(({ filenameUTF8 }) => !filenameUTF8);
  const fitting = CODE_PAGES.find(([name, misread]) =>
    legacyNames.every(({ rawFilename }) => !misread.test(iconv.decode(rawFilename, name))),
  );
  return entries.map((entry) => {
    const written = entry.filenameUTF8
      ? entry.filename
      : iconv.decode(entry.rawFilename, fitting?.[0] ?? "cp850");
    // macOS stores a letter and its accent apart.
    const segments = written.normalize("NFC").split(/[/\\]/);
    return { path: segments.filter((segment) => !/^\.{0,2}$/.test(segment)).join("/"), entry };
  });
}
