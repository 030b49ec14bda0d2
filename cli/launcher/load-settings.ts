import { existsSync } from "node:fs";
import path from "node:path";
import { type LaunchSettings, launchSettings } from "@/lib/server/settings";
import { defaultDataFolder } from "./data-folder";

export interface Settings extends LaunchSettings {
  dataDir: string;
}

/** Every command reads its settings here, so that all of them find the same database. */
export function loadSettings(): Settings {
  // Next.js would load this file anyway, but too late for the settings that are needed here.
  if (existsSync(".env")) process.loadEnvFile(".env");
  const settings = launchSettings();
  return { ...settings, dataDir: path.resolve(settings.dataDir ?? defaultDataFolder()) };
}
