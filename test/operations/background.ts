import { afterAll, vi } from "vitest";
import { startJobs } from "@/lib/features/workflows/deployment/start-jobs";
import type { ApiClient } from "../support/api-client";
import "./deployment";

// Importing this runs the job queue in the test file's Deskbook.

afterAll(startJobs());

/** Waits for the background work at a path to end, and returns it. */
export function whenEnded(person: ApiClient, path: string) {
  return vi.waitUntil(
    async () => {
      const work = await person.must("GET", path);
      return !["pending", "running"].includes(work.status) && work;
    },
    { timeout: 50_000, interval: 25 },
  );
}
