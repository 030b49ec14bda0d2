// The process that reads one document.
import "server-only";
import { extractText } from "@/lib/formats/document-text";
import type { Extraction } from "./extract-in-process";
import { serveReading } from "./serve-reading";

serveReading(({ bytes, fileName, recognised }: Extraction) =>
  extractText(bytes, fileName, recognised),
);
