import { relationshipFrom } from "@/lib/formats/office-zip/relationship";
import type { Budget } from "../../budget";
import { type SourceFile, totalSize } from "../../files/source-file";
import { damagedArchive } from "../../zip/zip-failures";
import { admitLibrary } from "../library-size";
import type { Table } from "../spreadsheet/table";
import { readFormats, readSharedStrings } from "./cell-text";
import { readSheet, type Sheet } from "./read-sheet";
import { readXml } from "./read-xml";

const WORKBOOK = "xl/workbook.xml";
const RELATIONSHIPS = "xl/_rels/workbook.xml.rels";
const LONGEST_SHEET_NAME = 100;

interface Relationship {
  id: string;
  /** Such as "worksheet" or "styles". */
  type: string;
  part: SourceFile | undefined;
}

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

  const parts = new Map(xmlParts.map((part) => [part.path.toLowerCase(), part]));
  const workbookPart = parts.get(WORKBOOK);
  const relationshipsPart = parts.get(RELATIONSHIPS);
  if (!workbookPart || !relationshipsPart) throw damagedArchive(filePath);

  const relationships = await readRelationships(relationshipsPart, parts);
  const { sheets, datesFrom1904 } = await readSheetList(workbookPart, relationships, filePath);
  const strings = relationships.find(({ type }) => type === "sharedStrings")?.part;
  const styles = relationships.find(({ type }) => type === "styles")?.part;
  const lookups = {
    sharedStrings: strings ? await readSharedStrings(strings) : [],
    formats: styles ? await readFormats(styles) : [],
    datesFrom1904,
  };

  for (const sheet of sheets) yield await readSheet(sheet, lookups);
}

async function readRelationships(
  part: SourceFile,
  parts: ReadonlyMap<string, SourceFile>,
): Promise<Relationship[]> {
  const relationships: Relationship[] = [];
  await readXml(part, {
    open(element, attributes) {
      if (element !== "Relationships/Relationship") return;
      const { id, type, partName } = relationshipFrom(attributes, "xl");
      relationships.push({ id, type, part: parts.get(partName) });
    },
  });
  return relationships;
}

async function readSheetList(
  workbookPart: SourceFile,
  relationships: readonly Relationship[],
  filePath: string,
): Promise<{ sheets: Sheet[]; datesFrom1904: boolean }> {
  const partsById = new Map(relationships.map(({ id, part }) => [id, part]));
  const sheets = new Map<SourceFile, Sheet>();
  let datesFrom1904 = false;
  await readXml(workbookPart, {
    open(element, { name = "", id = "", state = "visible", date1904 }) {
      if (element === "workbook/workbookPr")
        datesFrom1904 = date1904 === "1" || date1904 === "true";
      if (element !== "sheets/sheet") return;
      const part = partsById.get(id);
      // Sheets that share a part would be unpacked more often than the size limit allows for.
      if (!part || sheets.has(part)) throw damagedArchive(filePath);
      const sheetPath = `${filePath}, sheet ${name.slice(0, LONGEST_SHEET_NAME)}`;
      sheets.set(part, { path: sheetPath, part, hidden: state !== "visible" });
    },
  });
  return { sheets: [...sheets.values()], datesFrom1904 };
}
