import writeExcelFile from "write-excel-file/node";
import { z } from "zod";
import type { Citation } from "@/lib/core/citations/citation";
import { namePages } from "@/lib/core/citations/scans";
import { describeCitation } from "@/lib/core/citations/standing";
import { labelOf } from "@/lib/core/verdicts/verdict";
import { toCsv } from "@/lib/formats/csv";
import { xmlSafe } from "@/lib/formats/office/xml";
import { auditAction, defineTask, fileOf, id } from "@/lib/server/operation";
import type { Download } from "@/lib/server/operation/rest/responses";
import { type CellView, loadRows } from "./get-table";
import { columnsOf, findOwnTable, tableEvent } from "./table";

const TABLE_EXPORTED = auditAction("table.exported", "Exported a review table");

const EXCEL_CELL_LENGTH = 32_767;
const CUT = " [Cut here: a cell in Excel holds no more. The CSV has all of it.]";

export const exportTable = defineTask({
  summary: "Download a review table as an Excel workbook or as CSV",
  route: "GET /tabular/executions/{table_id}/export",
  scope: "read",
  input: z.strictObject({ table_id: id, format: z.enum(["xlsx", "csv"]).default("xlsx") }),
  output: fileOf("application/octet-stream", "text/csv"),
  authorize: findOwnTable,
  async run({ db, record }, { format }, table): Promise<Download> {
    const names = columnsOf(table).map(({ name }) => name);
    const rows = [
      ["Document", ...names.flatMap((name) => [name, `${name}: source`])],
      ...(await loadRows(db, table)).map(({ document_name, doubtful_pages, cells }) => [
        doubtful_pages.length > 0
          ? `${document_name} (hard to read: ${namePages(doubtful_pages)})`
          : document_name,
        ...names.flatMap((name) => textsOf(cells[name] as CellView)),
      ]),
    ];
    await record(tableEvent(TABLE_EXPORTED, table, { format }));
    const name = `${table.title}.${format}`;
    return format === "csv"
      ? { name, type: "text/csv; charset=utf-8", body: toCsv(rows) }
      : { name, body: await toXlsx(rows) };
  },
});

function textsOf({ status, value, citations, error, ruling }: CellView): [string, string] {
  const sources = citations.map(sourceOf).join("\n");
  if (ruling) {
    const reason = ruling.overruled ? "This is the attorney’s own verdict." : (value ?? error);
    return [[labelOf(ruling), reason].filter(Boolean).join(". "), sources];
  }
  const words = {
    found: value ?? "",
    not_found: "Not found",
    unsure: `Unsure. ${value}`,
    failed: `Failed: ${error}`,
    waiting: "Not filled",
    skipped: "Not filled",
  };
  return [words[status], sources];
}

function sourceOf(citation: Citation): string {
  const { quote } = citation;
  const note = describeCitation(citation);
  return note ? `“${quote}” (${note})` : `“${quote}”`;
}

/** Typed and formatted as text, so that a cell stays text even when it is edited. */
async function toXlsx(rows: string[][]): Promise<Uint8Array<ArrayBuffer>> {
  const sheet = rows.map((row, index) =>
    row.map((text) => ({
      value: xmlSafe(
        text.length > EXCEL_CELL_LENGTH
          ? text.slice(0, EXCEL_CELL_LENGTH - CUT.length) + CUT
          : text,
      ),
      type: String,
      format: "@",
      wrap: true,
      alignVertical: "top" as const,
      fontWeight: index === 0 ? ("bold" as const) : undefined,
    })),
  );
  const columns = rows[0]?.map(() => ({ width: 42 }));
  return new Uint8Array(
    await writeExcelFile(sheet, { columns, stickyRowsCount: 1, stickyColumnsCount: 1 }).toBuffer(),
  );
}
