export { findConfidential } from "./find-confidential";
export type { Finding, FindingKind, SkillText, Sources } from "./types";
