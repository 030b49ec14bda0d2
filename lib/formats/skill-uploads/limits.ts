const MIB = 1024 * 1024;

/** Past one of these the import as a whole is refused. */
export const IMPORT_LIMITS = {
  sentBytes: 100 * MIB,
  unpackedBytes: 500 * MIB,
  skills: 10_000,
  /** Uploads, and the files and folders in archives. Each is listed in memory. */
  entries: 100_000,
  archives: 1_000,
  /** Spreadsheets and JSON exports, whose text stays in memory until the import ends. */
  libraryBytes: 50 * MIB,
} as const;

/** Past one of these only the file concerned is refused. */
export const FILE_LIMITS = {
  /** For a workbook, the unpacked size of the parts that are read. */
  libraryBytes: 25 * MIB,
  /** Of one sheet or CSV file. Above the limit on skills, so that a long library meets that one. */
  filledRows: 20_000,
  /** As in Excel. */
  lastRow: 1_048_576,
  /** Rows of a CSV file that differ in length from its first. Each is slow to parse. */
  unevenRows: 50_000,
  /** Parsing JSON cannot pause, and takes as long as there are values to build. */
  jsonValues: 1_000_000,
  columns: 256,
  pathLength: 1_024,
  pathDepth: 32,
} as const;
