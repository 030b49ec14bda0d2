// The process that reads or writes one Word file for a skill.
import "server-only";
import { WORD_JOBS, type WordJob } from "@/lib/formats/skill-word/jobs";
import { serveReading } from "./serve-reading";

serveReading(({ job, input }: { job: WordJob; input: never }): Promise<unknown> =>
  WORD_JOBS[job](input),
);
