import { zipOf } from "@/test/support/zip";

/** A sheet's XML, alone or with the parts that it refers to, by their type. */
type SheetParts = string | { xml: string; state?: string; parts?: Record<string, string> };

interface WorkbookParts {
  strings?: string;
  styles?: string;
  settings?: string;
  people?: string;
}

export function textCell(value: string, attributes = ""): string {
  return `<c t="inlineStr" ${attributes}><is><t>${value}</t></is></c>`;
}

export function textRow(...values: string[]): string {
  return `<row>${values.map((value) => textCell(value)).join("")}</row>`;
}

export function sheetData(...rows: string[]): string {
  return `<sheetData>${rows.join("")}</sheetData>`;
}

export function buildXlsx(
  sheets: Record<string, SheetParts>,
  { strings = "", styles = "", settings = "", people = "" }: WorkbookParts = {},
): Promise<Buffer> {
  const files: Record<string, string> = {
    "xl/strings.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
    "xl/people.xml": `<personList>${people}</personList>`,
  };
  const links = { strings: "sharedStrings", styles: "styles", people: "person" };
  let list = "";
  for (const [name, sheet] of Object.entries(sheets)) {
    const {
      xml,
      state = "visible",
      parts = {},
    } = typeof sheet === "string" ? { xml: sheet } : sheet;
    list += `<x:sheet name="${name}" state="${state}" r:id="${name}"/>`;
    Object.assign(links, { [name]: "worksheet" });
    files[`xl/${name}.xml`] = `<worksheet>${xml}</worksheet>`;
    for (const [type, part] of Object.entries(parts)) files[`xl/${name}-${type}.xml`] = part;
    const ownLinks = Object.keys(parts).map((type) => [`${name}-${type}`, type] as const);
    files[`xl/_rels/${name}.xml.rels`] = relationships(Object.fromEntries(ownLinks));
  }
  return zipOf({
    "xl/workbook.xml": `<x:workbook>${settings}<x:sheets>${list}</x:sheets></x:workbook>`,
    "xl/_rels/workbook.xml.rels": relationships(links),
    ...files,
  });
}

function relationships(typesById: Record<string, string>): string {
  const links = Object.entries(typesById).map(
    ([id, type]) => `<Relationship Id="${id}" Type="types/${type}" Target="${id}.xml"/>`,
  );
  return `<Relationships>${links.join("")}</Relationships>`;
}
