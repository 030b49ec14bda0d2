// The process that compares the three texts of one long merge.
import "server-only";
import type { Versions } from "@/lib/core/merge";
import { passagesOf } from "@/lib/core/merge/merge-text";
import { serveOneJob } from "./serve-one-job";

serveOneJob(async ({ texts }: { texts: Versions<string> }) => passagesOf(texts));
