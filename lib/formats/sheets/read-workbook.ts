import { child, childrenNamed, isTrue } from "@/lib/formats/office/find";
import { OfficePackage, related } from "@/lib/formats/office/package";
import type { Budget } from "@/lib/formats/skill-uploads/budget";
import { type SourceFile, totalSize } from "@/lib/formats/skill-uploads/files/source-file";
import { asBadInput, damagedArchive } from "@/lib/formats/skill-uploads/zip/zip-failures";
import { admitLibrary } from "@/lib/formats/skill-uploads/libraries/library-size";
import type { Table } from "@/lib/formats/skill-uploads/libraries/spreadsheet/table";
import { formatsIn, richText } from "./cell-text";
import { readSheet } from "./read-sheet";

// The workbook libraries give raw values, and say nothing of merged cells, hidden rows or errors.

const WORKBOOK = "xl/workbook.xml";
const LONGEST_SHEET_NAME = 100;
/** Held at once, so without rows and strings. Excel's own limit on styles keeps it below this. */
const MOST_ELEMENTS = 500_000;

export function isWorkbook(files: readonly SourceFile[]): boolean {
  return files.some((file) => file.path === WORKBOOK);
}

/** The sheets of an .xlsx file, given the files in its zip. */
export async function* readWorkbook(
  files: readonly SourceFile[],
  filePath: string,
  budget: Budget,
): AsyncGenerator<Table> {
  // Pictures and other attachments are never unpacked, so they do not count.
  const xmlParts = files.filter((file) => /\.(?:xml|rels)$/i.test(file.path));
  admitLibrary(filePath, totalSize(xmlParts), budget);
  try {
    yield* readSheets(new OfficePackage(xmlParts, MOST_ELEMENTS), filePath);
  } catch (error) {
    throw asBadInput(error, damagedArchive(filePath));
  }
}

async function* readSheets(office: OfficePackage, filePath: string): AsyncGenerator<Table> {
  const workbook = await office.read(WORKBOOK);
  const sharedStrings: string[] = [];
  await office.read(related(workbook, "sharedStrings")?.partName ?? "", (node) => {
    if (node.name === "si") sharedStrings.push(richText(node));
    return node.name === "si";
  });
  const styles = await office.read(related(workbook, "styles")?.partName ?? "");
  const lookups = {
    sharedStrings,
    formats: formatsIn(styles.root),
    datesFrom1904: isTrue(child(workbook.root, "workbookPr")?.attributes.date1904),
  };

  const partNames = new Map(workbook.relationships.map(({ id, partName }) => [id, partName]));
  const unread = new Set(partNames.values());
  for (const { attributes } of childrenNamed(child(workbook.root, "sheets"), "sheet")) {
    const { name = "", id = "", state = "visible" } = attributes;
    const partName = partNames.get(id) ?? "";
    // Sheets that share a part would be unpacked more often than the size limit allows for.
    if (!unread.delete(partName)) throw damagedArchive(filePath);
    const path = `${filePath}, sheet ${name.slice(0, LONGEST_SHEET_NAME)}`;
    yield await readSheet(office, { path, partName, hidden: state !== "visible" }, lookups);
  }
}
