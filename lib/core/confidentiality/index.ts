export { findConfidential } from "./find-confidential";
export { replaceFinding } from "./replace-finding";
export type { Finding, FindingKind, SkillText, Sources } from "./types";
