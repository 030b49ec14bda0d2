import { mebibytes, quoted } from "@/lib/formats/plain-text/wording";
import type { Budget } from "../budget";
import { FILE_LIMITS } from "../limits";
import { Unreadable } from "../unreadable";

/** Unlike an archive, a file of many prompts has to be read to learn what it holds. */
export function admitLibrary(path: string, size: number, budget: Budget): void {
  if (size > FILE_LIMITS.libraryBytes) {
    throw new Unreadable(
      "library_too_large",
      `${quoted(path)} holds more than ${mebibytes(FILE_LIMITS.libraryBytes)} of data, the limit for one spreadsheet or JSON export. Split it into smaller files.`,
    );
  }
  budget.spend("libraryBytes", size);
}
