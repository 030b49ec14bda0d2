import { type Area, rule, SIGNED_IN } from "../rules";

export const area: Area = { rules: [[rule(SIGNED_IN), "readGuide"]] };
