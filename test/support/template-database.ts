import { BLANK_SETTINGS } from "./blank-settings";
import { createDatabase, migrate, startThrowawayPostgres } from "./postgres";

export const TEST_SECRET = "a fictional secret for tests";

/**
 * Global set-up for Vitest and Playwright: one server with one migrated database, which each test
 * file copies. The address reaches their workers through the environment.
 */
export default async function startTemplateDatabase(): Promise<() => Promise<void>> {
  const server = await startThrowawayPostgres();
  process.env.TEST_TEMPLATE_URL = await createDatabase(server.url);
  await migrate(process.env.TEST_TEMPLATE_URL);
  return () => server.stop();
}

/** Settings for a Deskbook with an empty database of its own. */
export async function isolatedSettings(): Promise<Record<string, string>> {
  const template = process.env.TEST_TEMPLATE_URL!;
  return {
    ...BLANK_SETTINGS,
    DATABASE_URL: await createDatabase(template, template),
    DESKBOOK_SECRET: TEST_SECRET,
  };
}
