export interface Import {
  /** Paths from the repository's root. */
  from: string;
  to: string;
  onlyTypes: boolean;
}

/** From the outside in. A layer may import only the layers after it. */
const LAYERS = [
  "cli",
  "app",
  "components",
  "lib/features/workflows",
  "lib/features/chat",
  "lib/features/library",
  "lib/features/identity",
  "lib/server",
  "lib/formats",
  "lib/core",
];

/** What is wrong with these imports, each as a sentence. */
export function faultsIn(imports: Import[]): string[] {
  const wrongWays = imports.flatMap((one) => {
    const reason = whyNot(one);
    return reason ? `${one.from} imports ${one.to}, but ${reason}.` : [];
  });
  return [...wrongWays, ...cyclesIn(imports)];
}

function whyNot({ from, to, onlyTypes }: Import): string | null {
  const [outer, inner] = [layerOf(from), layerOf(to)];
  if (!outer || !inner) return `each file belongs in one of ${LAYERS.join(", ")}`;
  if (LAYERS.indexOf(inner) < LAYERS.indexOf(outer)) return `${outer} may not import ${inner}`;

  const isServers = inner === "lib/server" || inner.startsWith("lib/features");
  const isAllowed = onlyTypes || to.endsWith("actions.ts");
  if (outer === "components" && isServers && !isAllowed) {
    return "a component takes only server actions and types from there";
  }
  return null;
}

function layerOf(file: string): string | undefined {
  return LAYERS.find((layer) => file.startsWith(`${layer}/`));
}

/** The folder, or lone file, just inside its layer. */
function folderOf(file: string): string {
  const depth = layerOf(file)?.split("/").length ?? 0;
  return file.split("/", depth + 1).join("/");
}

/** Types count too, since a reader must follow them as well. */
function cyclesIn(imports: Import[]): string[] {
  const leaving = new Map<string, Import[]>();
  for (const one of imports) {
    const [from, to] = [folderOf(one.from), folderOf(one.to)];
    if (from !== to) leaving.set(from, [...(leaving.get(from) ?? []), one]);
  }

  const cycles: string[] = [];
  const finished = new Set<string>();
  function visit(folder: string, trail: Import[]): void {
    const start = trail.findIndex(({ from }) => folderOf(from) === folder);
    if (start >= 0) {
      const steps = trail.slice(start).map(({ from, to }) => `${from} imports ${to}`);
      cycles.push(`These folders form a cycle: ${steps.join("; ")}.`);
    } else if (!finished.has(folder)) {
      for (const one of leaving.get(folder) ?? []) visit(folderOf(one.to), [...trail, one]);
      finished.add(folder);
    }
  }
  for (const folder of leaving.keys()) visit(folder, []);
  return cycles;
}
