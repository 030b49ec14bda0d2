import "server-only";
import path from "node:path";
import { processWide } from "./process-wide";

// A checkout runs from its own root and builds itself. A package is prebuilt, and runs from anywhere.

const installed = (): { folder?: string } => processWide("package", () => ({}));

/** Called by a package's command before anything else. */
export function runAsPackage(folder: string): void {
  installed().folder = folder;
}

export function isPackage(): boolean {
  return installed().folder !== undefined;
}

/** The path of something that comes with Deskbook, such as its migrations. */
export function appPath(relative: string): string {
  return path.resolve(/* turbopackIgnore: true */ installed().folder ?? ".", relative);
}
