import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { environment } from "@/lib/server/settings";

interface ToolOptions {
  stopSignal?: AbortSignal;
  env?: Partial<NodeJS.ProcessEnv>;
  /** Show what the tool prints only if it fails. */
  quiet?: boolean;
}

/** Next.js and Prisma report usage to their makers unless told not to. */
export const NO_TELEMETRY = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };

/** Runs a command from node_modules/.bin, and throws if it fails. */
export async function runTool(
  tool: string,
  args: string[],
  { stopSignal, env, quiet = false }: ToolOptions = {},
): Promise<void> {
  stopSignal?.throwIfAborted();
  const child = spawn(process.execPath, [path.resolve("node_modules/.bin", tool), ...args], {
    env: { ...environment(), ...NO_TELEMETRY, ...env },
    stdio: quiet ? ["ignore", "pipe", "pipe"] : ["ignore", "inherit", "inherit"],
  });

  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text: string) => (output += text));
  }

  // SIGINT, because that is the signal on which test runners clean up after themselves.
  const interrupt = (): boolean => child.kill("SIGINT");
  stopSignal?.addEventListener("abort", interrupt);
  await once(child, "close");
  stopSignal?.removeEventListener("abort", interrupt);

  stopSignal?.throwIfAborted();
  if (child.exitCode !== 0) {
    const ending = child.signalCode ? `was killed by ${child.signalCode}` : "failed";
    throw new Error(`${[tool, ...args].join(" ")} ${ending}.\n${output}`.trim());
  }
}
