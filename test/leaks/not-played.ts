/** Operations that no move plays, by the reason why they cannot carry material anywhere new. */
export const NOT_PLAYED: Record<string, string> = {};
