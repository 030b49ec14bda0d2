import { FILE_KIND_NAMES, type FileKind } from "@/lib/formats/plain-text/file-kind";
import { quoted } from "@/lib/formats/plain-text/wording";
import { Unreadable } from "../unreadable";

const SAVE_AS_TEXT = "Open it, save it as plain text (.txt), and import that.";
const COPY_THE_TEXT = "Copy its text into a plain text file (.txt), and import that.";
const CHOOSE_TEXT = "Choose the file that holds the skill's text.";

const ADVICE: Partial<Record<FileKind, string>> = {
  oldOffice:
    "Open it, and save a document as .docx or a workbook as .xlsx or .csv, with no password.",
  pdf: COPY_THE_TEXT,
  wordPerfect: SAVE_AS_TEXT,
  archive: "Unpack it on your computer, and import the folder.",
  rtf: "In TextEdit, choose Format, then Make Plain Text, and save. In WordPad or Word, save it as plain text (.txt).",
  html: `If you downloaded it, download the raw file instead. Otherwise: ${COPY_THE_TEXT}`,
  word: "Give it a name that ends in .docx, and import it again.",
  powerPoint: COPY_THE_TEXT,
  excelBinary: "Open it, save it as .xlsx or .csv, and import that.",
  openDocument: "Open it, and save it as .docx, .xlsx or .csv.",
  iWork: "Open it, and export it as plain text, Excel or CSV.",
};

export function notText(path: string, kind: FileKind): Unreadable {
  return new Unreadable(
    "not_text",
    `${quoted(path)} is ${FILE_KIND_NAMES[kind]}, not plain text. ${ADVICE[kind] ?? CHOOSE_TEXT}`,
  );
}
