import { parseSkill, type SkillFileInfo } from "@/lib/core/skill-file";
import { findingsFor } from "./findings";

addEventListener(
  "message",
  ({ data, ports }: MessageEvent<{ source: string; files: SkillFileInfo[] }>) => {
    ports[0]?.postMessage(findingsFor(parseSkill(data.source), data.files));
  },
);
