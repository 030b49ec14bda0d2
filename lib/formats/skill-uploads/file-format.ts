import { isWordFile } from "@/lib/core/skill-file/document-files";
import { decodeLoosely } from "@/lib/formats/plain-text/decode";
import { fileKindOf } from "@/lib/formats/plain-text/file-kind";
import { quoted } from "@/lib/formats/plain-text/wording";
import { extensionOf, isSkillFile } from "./files/paths";
import { readHead, type SourceFile } from "./files/source-file";
import { startsLikeExport } from "./libraries/open-webui/search-export";
import { startsLikeTable } from "./libraries/spreadsheet/read-delimited";
import { emptyFile, hasFrontmatter } from "./skill/read-skill-file";
import { notText } from "./text/not-text";
import type { SourceKind } from "./types";
import { Unreadable } from "./unreadable";
import { damagedArchive } from "./zip/zip-failures";

type FileFormat = "zip" | "skill-file" | "prompt" | "json" | "delimited" | "word";

const EXTENSIONS: [SourceKind, string[]][] = [
  ["prompt", ["md", "markdown", "mdc", "txt", "text", "prompt"]],
  ["archive", ["zip", "skill"]],
  ["open-webui", ["json"]],
  ["spreadsheet", ["csv", "tsv", "tab", "xlsx", "xlsm", "xls"]],
];

/** What a file's name says that it is. */
export function kindByName(path: string): SourceKind | undefined {
  if (isSkillFile(path)) return "skill-file";
  if (isWordFile(path)) return "word";
  return EXTENSIONS.find(([, extensions]) => extensions.includes(extensionOf(path)))?.[0];
}

/** How to read a file. Its first bytes count for more than its name. */
export async function formatOf(file: SourceFile): Promise<FileFormat> {
  if (file.refusal) throw file.refusal;
  const head = await readHead(file);
  if (head.length === 0) throw emptyFile(file.path);
  const binaryKind = fileKindOf(head);
  if (kindByName(file.path) === "word") return "word";
  if (binaryKind === "zip") return "zip";
  if (binaryKind) throw notText(file.path, binaryKind);

  const text = decodeLoosely(head);
  const kind = kindByName(file.path);
  if (kind === "skill-file" || hasFrontmatter(text)) return "skill-file";
  if (kind === "open-webui" || startsLikeExport(text)) return "json";
  if (kind === "archive") throw damagedArchive(file.path);
  if (kind === "spreadsheet" || startsLikeTable(text)) return "delimited";
  if (kind === "prompt" || extensionOf(file.path) === "") return "prompt";
  throw new Unreadable(
    "unsupported_file",
    `${quoted(file.path)} is not a kind of file that can be imported. Choose a SKILL.md, a Word document, a .md or .txt prompt, a .zip or .skill archive, a .csv or .xlsx spreadsheet, or a .json export from Open WebUI.`,
  );
}
