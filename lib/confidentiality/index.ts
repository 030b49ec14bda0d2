export { findConfidential } from "./find-confidential";
export { replaceFinding } from "./replace-finding";
export type { Finding, FindingKind, ShownFinding, SkillText, Sources } from "./types";
