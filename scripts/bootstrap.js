// This file and those it imports run before anything is installed, and possibly on an old Node:
// plain JavaScript and built-in modules only.
import { fileURLToPath } from "node:url";
import { installMissingDependencies } from "./dependencies.js";
import { createStopSignal } from "./stop-signal.js";

const OLDEST_NODE = { major: 20, minor: 19 };

/**
 * Installs what is missing, then calls `main(args, stopSignal)` of a TypeScript module in this same
 * process, so that no wrapper stands between a signal and the server. Exits with what it returns.
 */
export async function bootstrap(modulePath) {
  requireSupportedNode();
  // As npm does, so that a file named on the command line is found from where it was typed.
  process.env.INIT_CWD ??= process.cwd();
  process.chdir(fileURLToPath(new URL("..", import.meta.url)));

  const stopSignal = createStopSignal();
  if (!(await installMissingDependencies(stopSignal))) process.exit(1);

  const { register } = await import("tsx/esm/api");
  register();
  const { main } = await import(modulePath);
  // Next.js keeps timers and watchers that would hold the process open.
  process.exit(await main(process.argv.slice(2), stopSignal));
}

export function requireSupportedNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > OLDEST_NODE.major) return;
  if (major === OLDEST_NODE.major && minor >= OLDEST_NODE.minor) return;

  console.error(
    `Deskbook needs Node.js ${OLDEST_NODE.major}.${OLDEST_NODE.minor} or later, and this is ` +
      `${process.versions.node}. Get the current version from https://nodejs.org.`,
  );
  process.exit(1);
}
