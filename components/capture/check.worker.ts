import { findConfidential, type Sources } from "@/lib/core/confidentiality";

addEventListener("message", ({ data }: MessageEvent<{ parts: string[]; sources: Sources }>) => {
  postMessage(findConfidential(data.parts, data.sources));
});
