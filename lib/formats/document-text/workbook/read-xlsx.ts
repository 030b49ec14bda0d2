import type { MaybeNode } from "@/lib/formats/office/find";
import { MOST_XML_BYTES, type OfficePackage, related } from "@/lib/formats/office/package";
import { TooLarge } from "@/lib/formats/office/xml";
import { quotedList } from "@/lib/formats/plain-text/wording";
import { readWorkbook } from "@/lib/formats/sheets/read-workbook";
import { Findings } from "../docx/findings";
import { joinPassages, type Passage } from "../passage";
import { refusal } from "../refusals";
import type { DocumentText } from "../types";
import { CellLooks } from "./cell-looks";
import { type Book, openSheet } from "./open-sheet";
import { Palette } from "./palette";
import { NO_RESULT } from "./write-cells";
import { writeSheet } from "./write-sheet";

const HOLDS_CELLS = ["worksheet", "sharedStrings"];

/** An .xlsx or .xlsm workbook, sheet by sheet. */
export async function readXlsx(
  office: OfficePackage,
  mainPart: string,
  fileName: string,
): Promise<DocumentText> {
  const refuse = (error: unknown): never => {
    throw refusal(error instanceof TooLarge ? "tooMuchText" : "damaged", fileName);
  };
  // Sheet by sheet, the limit would be met only after most of a minute's work.
  const { relationships } = await office.linksFrom(mainPart).catch(refuse);
  const cellParts = relationships.filter(({ type }) => HOLDS_CELLS.includes(type));
  const cellBytes = cellParts.reduce((total, { partName }) => total + office.sizeOf(partName), 0);
  if (cellBytes > MOST_XML_BYTES) throw refusal("tooMuchText", fileName);

  const book = await openBook(office, mainPart).catch(refuse);
  const passages: Passage[] = [];
  const withConditions: string[] = [];
  for (const entry of book.workbook.sheets) {
    const sheet = await openSheet(entry, book).catch(refuse);
    passages.push(writeSheet(sheet, book));
    if (sheet.hasTellingConditions) withConditions.push(sheet.name);
  }

  const written = joinPassages(passages, "\n\n");
  if (written.text === "") {
    throw refusal(book.findings.count("picture") > 0 ? "pastedPictures" : "empty", fileName);
  }
  const notices = [
    ...book.findings.notices(),
    written.text.includes(NO_RESULT) &&
      "Some formulas have no saved result. Open the workbook in Excel, save it, and add it again.",
    withConditions.length > 0 &&
      `Conditional formatting in ${quotedList(withConditions)} may hide, strike out or change the look of some cells. They are read without it.`,
  ].filter((notice) => notice !== false);
  return { format: "workbook", ...written, pages: null, notices };
}

export async function openBook(office: OfficePackage, mainPart: string): Promise<Book> {
  const workbook = await readWorkbook(office, mainPart);
  const read = async (type: string): Promise<MaybeNode> =>
    (await office.read(related(workbook.main, type)?.partName ?? "")).root;
  const looks = new CellLooks(workbook.styles, new Palette(workbook.styles, await read("theme")));
  return { workbook, looks, people: await read("person"), findings: new Findings() };
}
