import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import {
  applyEdits,
  type Diagnostic,
  lintSkill,
  parseSkill,
  positionAt,
} from "@/lib/core/skill-file";
import { repairSkill } from "@/lib/core/skill-file/repair";
import { decodePlainText } from "@/lib/formats/plain-text/decode";
import { isText } from "@/lib/formats/plain-text/utf8";
import { asShown } from "../session";
import { discoverSkills } from "./discover";
import { type LocalSkill, readLocalSkill } from "./local-skill";
import { counted, type Report } from "./report";

export interface LintOptions {
  fix?: boolean;
  advice?: boolean;
}

interface Finding extends Pick<Diagnostic, "code" | "severity" | "message"> {
  line: number;
  column: number;
  fixable: boolean;
}

interface Linted {
  file: string;
  diagnostics: Finding[];
  fixed: string[];
}

const MAX_FIXES = 200;

export async function lint(paths: string[], options: LintOptions): Promise<Report> {
  const files: Linted[] = [];
  for (const file of await discoverSkills(paths))
    files.push(await lintOne(await readLocalSkill(file), options));

  const all = files.flatMap(({ diagnostics }) => diagnostics);
  const count = (severity: string): number => all.filter((one) => one.severity === severity).length;
  const fixable = options.fix ? 0 : all.filter((one) => one.fixable).length;
  return {
    ok: count("error") === 0,
    data: { files },
    lines: [
      ...files.flatMap(({ file, diagnostics, fixed }) => [
        ...fixed.map((what) => `${file}: fixed: ${what}`),
        ...diagnostics.map(
          ({ line, column, severity, message, code }) =>
            `${file}:${line}:${column}: ${severity}: ${message} [${code}]`,
        ),
      ]),
      `${counted(files.length, "skill")}: ${counted(count("error"), "error")}, ${counted(count("warning"), "warning")}.` +
        (fixable > 0 ? ` --fix can mend ${fixable}.` : ""),
    ],
  };
}

async function lintOne(skill: LocalSkill, { fix, advice }: LintOptions): Promise<Linted> {
  const file = asShown(skill.skillFile);
  const bytes = await readFile(skill.skillFile);
  const fixed: string[] = [];
  let source = bytes.toString();

  if (!isText(bytes)) {
    const decoding = decodePlainText(bytes);
    const fixable = "text" in decoding;
    if (!fix || !fixable) {
      const message = "This is not UTF-8 text. Save it as UTF-8.";
      return {
        file,
        fixed,
        diagnostics: [
          { code: "not_utf8", severity: "error", message, line: 1, column: 1, fixable },
        ],
      };
    }
    source = decoding.text.replaceAll("\0", "");
    fixed.push(`Converted from ${decoding.encoding} to UTF-8.`);
  }

  if (fix) source = mend(source, skill, fixed);
  if (fixed.length > 0) await writeFile(skill.skillFile, source);
  const diagnostics = lintSkill(parseSkill(source), skill.files)
    .filter(({ severity }) => advice || severity !== "advice")
    .map((diagnostic): Finding => {
      const { code, severity, message, range } = diagnostic;
      const { line, column } = positionAt(source, range.from);
      return { code, severity, message, line, column, fixable: canFix(diagnostic) };
    });
  return { file, diagnostics, fixed };
}

function canFix({ severity, fix }: Diagnostic): boolean {
  return severity !== "advice" && fix !== undefined;
}

/** One fix at a time, since each moves the text. What was done is added to `fixed`. */
function mend(text: string, { folder, files }: LocalSkill, fixed: string[]): string {
  let source = text;
  if (parseSkill(source).problem) {
    const repaired = repairSkill(source, { name: path.basename(folder) });
    fixed.push(...repaired.repairs.map(({ message }) => message));
    source = repaired.source;
  }
  while (fixed.length < MAX_FIXES) {
    const fix = lintSkill(parseSkill(source), files).find(canFix)?.fix;
    if (!fix) break;
    source = applyEdits(source, fix.edits);
    fixed.push(fix.label);
  }
  return source;
}
