import "server-only";
import { spawn } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { chmod, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { inTurn } from "./in-turn";
import { processWide } from "./process-wide";
import { makeTemporaryFolder } from "./temporary-folders";

export type ScriptResult =
  | { stdout: string; stderr: string; exit_code: number }
  | { error: "time_limit" | "output_limit" | "stopped" };

export interface Script {
  files: { path: string; bytes: Uint8Array }[];
  /** The path of the one to run. */
  entry: string;
  input: string;
  stop?: AbortSignal;
}

const [BWRAP, PYTHON, PRLIMIT] = ["/usr/bin/bwrap", "/usr/bin/python3", "/usr/bin/prlimit"];
const LIBRARIES = ["/usr/lib", "/usr/lib64", "/lib", "/lib64"];
const MIB = 2 ** 20;
const LIMITS = {
  milliseconds: 10_000,
  outputBytes: 64 * 1024,
  workBytes: 16 * MIB,
  memoryBytes: 256 * MIB,
  processes: 4,
};
const AT_ONCE = 2;
/** The kernel puts no limit on root's processes. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** Why scripts cannot be run on this machine, or null. A real script is tried, once. */
export function sandboxProblem(): Promise<string | null> {
  return processWide("sandbox-problem", async () => {
    if (process.platform !== "linux") return "Scripts need bubblewrap, which runs only on Linux.";
    const missing = [BWRAP, PYTHON, PRLIMIT].filter(
      (program) => !existsSync(/* turbopackIgnore: true */ program),
    );
    if (missing.length > 0)
      return `Scripts need ${missing.join(" and ")}. Install bubblewrap, python3 and util-linux.`;
    const files = [{ path: "probe.py", bytes: Buffer.from("import json") }];
    const result = await runSandboxed({ files, entry: "probe.py", input: "" }).catch(
      (error: Error) => ({ error: error.message }),
    );
    if (!("error" in result) && result.exit_code === 0) return null;
    const why = "error" in result ? result.error : result.stderr.trim();
    return `The sandbox does not start here (${why}). It needs bubblewrap 0.8 or later, and user namespaces.`;
  });
}

/** The only way in which a skill's code is ever run. */
export function runSandboxed(script: Script): Promise<ScriptResult> {
  return inTurn("sandboxes", AT_ONCE, async () => {
    if (script.stop?.aborted) return { error: "stopped" as const };
    const bundle = await makeTemporaryFolder("script");
    try {
      for (const file of script.files) {
        await mkdir(path.dirname(path.join(bundle, file.path)), { recursive: true });
        await writeFile(path.join(bundle, file.path), file.bytes);
      }
      for (const name of [".", ...(await readdir(bundle, { recursive: true }))])
        await chmod(path.join(bundle, name), 0o755);
      return await supervise(sandboxArguments(bundle, script.entry), script);
    } finally {
      await rm(bundle, { recursive: true, force: true });
    }
  });
}

/** Of this machine it sees Python and the system's libraries, read-only, and nothing else. */
function sandboxArguments(bundle: string, entry: string): string[] {
  const { workBytes, memoryBytes, processes } = LIMITS;
  return [
    ["--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL"],
    ["--die-with-parent", "--new-session", "--clearenv", "--hostname", "sandbox"],
    ["--ro-bind", realpathSync(PYTHON), PYTHON, "--ro-bind", PRLIMIT, PRLIMIT],
    ...LIBRARIES.map((folder) => ["--ro-bind-try", folder, folder]),
    ...["/dev/null", "/dev/urandom"].map((device) => ["--dev-bind", device, device]),
    ["--ro-bind", bundle, "/skill"],
    ["--size", String(workBytes), "--tmpfs", "/work", "--chdir", "/work"],
    ["--remount-ro", "/"],
    ["--", PRLIMIT, `--as=${memoryBytes}`, `--nproc=${processes}`, `--fsize=${workBytes}`],
    ["--nofile=32", "--core=0", "--", PYTHON, "-I", "-B", "-X", "utf8", `/skill/${entry}`],
  ].flat();
}

function supervise(args: string[], { input, stop }: Script): Promise<ScriptResult> {
  const child = spawn(BWRAP, args, { ...NOBODY, cwd: "/", env: { NODE_ENV: "production" } });
  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  let size = 0;
  let stopped: ScriptResult | undefined;
  // Ending the sandbox ends every process in it.
  const end = (error: "time_limit" | "output_limit" | "stopped"): void => {
    stopped ??= { error };
    child.kill("SIGKILL");
  };
  const timer = setTimeout(end, LIMITS.milliseconds, "time_limit");
  const onStop = (): void => end("stopped");
  stop?.addEventListener("abort", onStop);

  for (const name of ["stdout", "stderr"] as const) {
    child[name].on("data", (chunk: Buffer) => {
      if ((size += chunk.length) > LIMITS.outputBytes) end("output_limit");
      else output[name].push(chunk);
    });
  }
  // A script need not read its input.
  child.stdin.on("error", () => undefined).end(input);

  return new Promise<ScriptResult>((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (code) => {
      const stdout = Buffer.concat(output.stdout).toString();
      const stderr = Buffer.concat(output.stderr).toString();
      resolve(stopped ?? { stdout, stderr, exit_code: code ?? 1 });
    });
  }).finally(() => {
    clearTimeout(timer);
    stop?.removeEventListener("abort", onStop);
  });
}
