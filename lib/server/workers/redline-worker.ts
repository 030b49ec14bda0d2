// The process that places one answer's changes, or builds one redline.
import "server-only";
import { type JobName, REDLINE_JOBS } from "@/lib/formats/redline/jobs";
import { serveOneJob } from "./serve-one-job";

serveOneJob(({ name, input }: { name: JobName; input: never }): Promise<unknown> =>
  REDLINE_JOBS[name](input),
);
