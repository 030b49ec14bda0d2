import { Refusal } from "@/lib/core/errors";
import { count, mebibytes } from "@/lib/formats/plain-text/wording";
import { IMPORT_LIMITS } from "./limits";

type Limit = keyof typeof IMPORT_LIMITS;

const LIMIT_NAMES: Record<Limit, string> = {
  sentBytes: `${mebibytes(IMPORT_LIMITS.sentBytes)} of uploaded files`,
  unpackedBytes: `${mebibytes(IMPORT_LIMITS.unpackedBytes)} once unpacked`,
  skills: `${count(IMPORT_LIMITS.skills)} skills`,
  entries: `${count(IMPORT_LIMITS.entries)} files and folders`,
  archives: `${count(IMPORT_LIMITS.archives)} archives`,
  libraryBytes: `${mebibytes(IMPORT_LIMITS.libraryBytes)} of spreadsheets and JSON exports`,
};

/** What one import has used of each limit. */
export class Budget {
  private readonly spent = new Map<Limit, number>();

  /** Refuses the whole import as soon as a limit is passed. */
  spend(limit: Limit, amount: number): void {
    const total = (this.spent.get(limit) ?? 0) + amount;
    this.spent.set(limit, total);
    if (total <= IMPORT_LIMITS[limit]) return;
    throw new Refusal({
      status: 413,
      code: "import_too_large",
      detail: `One import can hold up to ${LIMIT_NAMES[limit]}, and this one has more. Split it into smaller imports.`,
    });
  }
}
