export { findSkills } from "./find-skills";
export { IMPORT_LIMITS } from "./limits";
export type { FoundSkill, ReadSkill, Upload } from "./types";
