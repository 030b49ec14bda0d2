import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import yauzl, { type Entry } from "yauzl";
import { guessLegacyEncoding } from "@/lib/formats/plain-text/legacy-encoding";

const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const NAMES_SAMPLED = 200;

/** Windows Explorer writes names in the DOS code page, and some other programs in the Windows one. */
const WESTERN_ENCODINGS = ["cp850", "windows-1252"];
const ZIP_STANDARD_ENCODING = "cp437";

/** Names in no declared encoding are judged together, since one alone is too short to tell. */
export function nameDecoderFor(
  entries: readonly Entry[],
): (entry: Entry) => { name: string; guessed: boolean } {
  const legacy = entries.filter((entry) => !declaresUnicode(entry) && !isUtf8(entry.fileNameRaw));
  const sample = legacy
    .slice(0, NAMES_SAMPLED)
    .flatMap(({ fileNameRaw }) => [fileNameRaw, Buffer.from("\n")]);
  const encoding = guessLegacyEncoding(Buffer.concat(sample), WESTERN_ENCODINGS);

  return (entry) => {
    const { generalPurposeBitFlag: flags, fileNameRaw: raw, extraFields } = entry;
    if (declaresUnicode(entry)) {
      return { name: yauzl.getFileNameLowLevel(flags, raw, extraFields, true), guessed: false };
    }
    // macOS and Linux write UTF-8 without saying so.
    if (isUtf8(raw)) return { name: raw.toString(), guessed: false };
    return { name: iconv.decode(raw, encoding ?? ZIP_STANDARD_ENCODING), guessed: true };
  };
}

function declaresUnicode({ generalPurposeBitFlag, extraFields }: Entry): boolean {
  const flagged = (generalPurposeBitFlag & UTF8_FLAG) !== 0;
  return flagged || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
}
