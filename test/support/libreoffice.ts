import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

export function hasLibreOffice(): boolean {
  return !spawnSync("soffice", ["--version"]).error;
}

/** Has LibreOffice open each Word document and save it with this filter, such as "rtf". */
export function savedByLibreOffice(documents: readonly Uint8Array[], filter: string): Buffer[] {
  const folder = mkdtempSync(path.join(tmpdir(), "deskbook-saved-"));
  const named = (at: number, extension?: string): string => path.join(folder, `${at}.${extension}`);
  try {
    documents.forEach((bytes, at) => writeFileSync(named(at, "docx"), bytes));
    const profile = `-env:UserInstallation=file://${folder}/profile`;
    const sources = documents.map((_, at) => named(at, "docx"));
    execFileSync("soffice", [profile, "--headless", "--convert-to", filter, ...sources], {
      cwd: folder,
      stdio: "ignore",
    });
    return documents.map((_, at) => readFileSync(named(at, filter.split(":")[0])));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
