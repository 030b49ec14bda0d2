/** Only its name tells a table from prose with commas in it. Many an export calls one ".xls". */
export function isCsv(fileName: string): boolean {
  return /\.(?:csv|tsv|tab|xls)$/i.test(fileName);
}
