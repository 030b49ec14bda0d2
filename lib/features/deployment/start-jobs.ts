import { gitSyncJob } from "@/lib/features/git-sources/git-sync-job";
import { tableRunJob } from "@/lib/features/tables/table-run-job";
import { testRunJob } from "@/lib/features/test-bench/test-run-job";
import { startWorker } from "@/lib/platform/jobs/worker";

/** Returns the function that stops them. */
export function startJobs(): () => Promise<void> {
  return startWorker({ test_run: testRunJob, table_run: tableRunJob, git_sync: gitSyncJob });
}
