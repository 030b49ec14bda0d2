import "server-only";

const registry = globalThis as Record<symbol, unknown>;

/**
 * One value for the whole process. A module-level variable is not enough: the launcher, each of
 * Next's bundles and every hot reload get their own copy of a module.
 */
export function processWide<T>(name: string, create: () => T): T {
  return (registry[keyOf(name)] ??= create()) as T;
}

/** The next to ask for this value makes a new one. */
export function forgetProcessWide(name: string): void {
  registry[keyOf(name)] = undefined;
}

function keyOf(name: string): symbol {
  return Symbol.for(`deskbook.${name}`);
}
