import { byPath } from "@/lib/core/skill-file/digest-text";
import { zippedKindOf } from "@/lib/formats/plain-text/file-kind";
import { quoted, quotedList } from "@/lib/formats/plain-text/wording";
import { isWorkbook } from "@/lib/formats/sheets/read-workbook";
import { formatOf, kindByName } from "./file-format";
import { baseName, joinPath, stemOf } from "./files/paths";
import { sortIntoSkills } from "./files/skill-folders";
import { type SourceFile, totalSize } from "./files/source-file";
import { searchExport } from "./libraries/open-webui/search-export";
import { readDelimited } from "./libraries/spreadsheet/read-delimited";
import { searchTables } from "./libraries/spreadsheet/search-tables";
import { workbookTables } from "./libraries/xlsx/workbook-tables";
import { readFolder } from "./skill/read-folder";
import { readSkillFile } from "./skill/read-skill-file";
import { readWordFile } from "./skill/read-word-file";
import { notText } from "./text/not-text";
import type { Candidate, Workspace } from "./types";
import { orFailure, Unreadable } from "./unreadable";
import { listZip } from "./zip/list-zip";

/** The folder or archive that is being searched. */
interface Place {
  kind: "folder" | "archive";
  /** What the list of skills calls the place itself. */
  name: string;
  /** Goes before the paths within it. Empty for an upload, whose name is shown apart. */
  prefix: string;
  /** How many archives are open around its files. */
  depth: number;
}

/** A zip of .skill files is usual. Anything deeper is more likely a trap. */
const DEEPEST_ARCHIVE = 2;

/** What a repository says about itself, which is no prompt. */
const HOUSEKEEPING =
  /^(?:readme|licen[cs]e|notice|copying|changelog|contributing|code_of_conduct)(?:\.|$)|^\./i;

/** The skills in one file: uploaded by itself, or lying in no skill's folder in a `place`. */
export function searchFile(
  file: SourceFile,
  workspace: Workspace,
  place?: Place,
): AsyncGenerator<Candidate> {
  const path = joinPath(place?.prefix ?? "", file.path);

  async function* search(): AsyncGenerator<Candidate> {
    const format = await formatOf(file);
    const { budget } = workspace;
    switch (format) {
      case "zip":
        return yield* searchZip(file, path, workspace, place);
      case "json":
        return yield* searchExport(file, path, budget);
      case "delimited":
        return yield* searchTables([await readDelimited(file, path, budget)], path);
      case "word":
        return yield { path, kind: format, read: () => readWordFile(file, workspace) };
      case "skill-file":
      case "prompt":
        yield { path, kind: format, read: () => readSkillFile(file, stemOf(file.path)) };
    }
  }
  return orFailure(path, kindByName(file.path) ?? place?.kind ?? "prompt", search());
}

async function* searchZip(
  file: SourceFile,
  path: string,
  workspace: Workspace,
  outer?: Place,
): AsyncGenerator<Candidate> {
  const files = await listZip(file, workspace);
  const documentKind = zippedKindOf(files.map((entry) => entry.path));
  if (documentKind) throw notText(file.path, documentKind);
  if (isWorkbook(files))
    return yield* searchTables(workbookTables(files, path, workspace.budget), path);

  const depth = (outer?.depth ?? 0) + 1;
  if (depth > DEEPEST_ARCHIVE) {
    throw new Unreadable(
      "nested_archive",
      `${quoted(file.path)} lies in an archive that lies in another. Unzip them on your computer, and import the folder.`,
    );
  }
  workspace.budget.spend("unpackedBytes", totalSize(files));
  const prefix = outer ? path : "";
  yield* searchFiles(files, workspace, { kind: "archive", name: path, prefix, depth });
}

/** The skills in a folder or an archive. There is always at least one answer, if only a failure. */
export async function* searchFiles(
  files: readonly SourceFile[],
  workspace: Workspace,
  place: Place,
): AsyncGenerator<Candidate> {
  const { folders, others } = await sortIntoSkills(files.toSorted(byPath));
  for (const folder of folders) {
    const path = joinPath(place.prefix, folder.path) || place.name;
    const name = baseName(folder.path) || stemOf(place.name);
    yield { path, kind: place.kind, read: () => readFolder(folder, name) };
  }

  if (folders.length > 0) {
    for (const file of others.filter((other) => mattersBesideSkills(other, place))) {
      yield* searchFile(file, workspace, place);
    }
  } else {
    yield* orFailure(place.name, place.kind, searchPrompts(others, workspace, place));
  }
}

/** Archives beside the skills of a zipped repository are, as a rule, packed copies of them. */
function mattersBesideSkills(file: SourceFile, place: Place): boolean {
  if (file.refusal) return true;
  return place.kind === "folder" && kindByName(file.path) === "archive";
}

async function* searchPrompts(
  files: readonly SourceFile[],
  workspace: Workspace,
  place: Place,
): AsyncGenerator<Candidate> {
  const relevant = files.filter((file) => file.refusal ?? !HOUSEKEEPING.test(baseName(file.path)));
  const passedOver: string[] = [];
  for (const file of relevant) {
    if (file.refusal || kindByName(file.path)) yield* searchFile(file, workspace, place);
    else passedOver.push(file.path);
  }

  if (passedOver.length === relevant.length) {
    const contents =
      files.length > 0 ? ` It holds ${quotedList(files.map(({ path }) => path))}.` : "";
    throw new Unreadable(
      "nothing_found",
      `No skill was found in ${quoted(place.name)}.${contents} A skill is a folder with a SKILL.md file, a Word document, a .md or .txt prompt, or a row of a spreadsheet.`,
    );
  }
  if (passedOver.length > 0) {
    throw new Unreadable(
      "files_passed_over",
      `These are not prompts, Word documents or spreadsheets, and were not imported: ${quotedList(passedOver)}. To keep a file with a skill, put it in a folder with that skill's SKILL.md.`,
    );
  }
}
