import { existsSync } from "node:fs";
import path from "node:path";
import { readSettings } from "@/lib/server/settings";
import { defaultDataFolder } from "./data-folder";

export interface Settings {
  port: number;
  host: string;
  publicUrl: string | undefined;
  dataDir: string;
  databaseUrl: string | undefined;
  secret: string | undefined;
}

/** Every command reads its settings here, so that all of them find the same database. */
export function loadSettings(): Settings {
  // Next.js would load this file anyway, but too late for the settings that are needed here.
  if (existsSync(".env")) process.loadEnvFile(".env");
  const settings = readSettings();
  return {
    port: settings.PORT,
    host: settings.DESKBOOK_HOST,
    publicUrl: settings.DESKBOOK_URL,
    dataDir: path.resolve(settings.DESKBOOK_DATA_DIR ?? defaultDataFolder()),
    databaseUrl: settings.DATABASE_URL,
    secret: settings.DESKBOOK_SECRET,
  };
}
