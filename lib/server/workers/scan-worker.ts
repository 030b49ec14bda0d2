// The process that recognises some scanned pages, or draws one.
import "server-only";
import { pagePicture } from "@/lib/formats/document-text/scans/page-picture";
import { recognisePages } from "@/lib/formats/document-text/scans/recognise";
import type { RecognisedPage } from "@/lib/formats/document-text/types";
import type { ScanJob } from "./scan-in-background";
import { serveReading } from "./serve-reading";

serveReading(async (job: ScanJob, report: (page: RecognisedPage) => void) => {
  if ("draw" in job) return pagePicture(job.bytes, job.draw, job.options);
  for await (const page of recognisePages(job.bytes, job.recognise, job.options)) report(page);
  return null;
});
