import { expect, test, vi } from "vitest";
import { closeDatabase, database } from "@/lib/server/database";
import { unique } from "@/test/support/api-client";
import { query, withDatabase } from "@/test/support/postgres";
import "./deployment";

test("a first connection that fails is tried again", async () => {
  const [server, name] = [process.env.DATABASE_URL!, unique("late")];
  await closeDatabase();
  vi.stubEnv("DATABASE_URL", withDatabase(server, name));
  try {
    await expect(database().$queryRaw`select 1`).rejects.toThrow("does not exist");
    await query(server, `create database "${name}"`);
    expect(await database().$queryRaw`select 1 as one`).toEqual([{ one: 1 }]);
  } finally {
    await closeDatabase();
    vi.unstubAllEnvs();
  }
});
