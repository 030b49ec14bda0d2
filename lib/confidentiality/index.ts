export { findConfidential } from "./find-confidential";
export { replaceFinding } from "./replace-finding";
export type { Finding, FindingKind, Sources } from "./types";
