// The process that makes one confidentiality check.
import "server-only";
import { findConfidential, type Sources } from "@/lib/core/confidentiality";
import { serveOneJob } from "./serve-one-job";

serveOneJob(async ({ parts, sources }: { parts: string[]; sources: Sources }) =>
  findConfidential(parts, sources),
);
