import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { environment } from "@/lib/server/settings";
import { hasErrorCode } from "../errors";
import { readIfPresent } from "../files";

/** Process ids are reused, above all after a reboot. With its start time, an id names one process. */
export interface ProcessIdentity {
  pid: number;
  started: string;
}

/** Undefined once the process has ended, even if its parent has not yet reaped it. */
function identify(pid: number): ProcessIdentity | undefined {
  const started = process.platform === "linux" ? startFromProc(pid) : startFromPs(pid);
  return started === undefined ? undefined : { pid, started };
}

export function isRunning({ pid, started }: ProcessIdentity): boolean {
  return identify(pid)?.started === started;
}

export async function recordProcess(file: string, pid: number): Promise<void> {
  const draft = `${file}.draft`;
  await writeFile(draft, `${pid}\n${identify(pid)?.started ?? ""}\n`);
  await rename(draft, file);
}

export async function readRecordedProcess(file: string): Promise<ProcessIdentity | undefined> {
  const [pid, started] = (await readIfPresent(file))?.split("\n") ?? [];
  return pid && started ? { pid: Number(pid), started } : undefined;
}

function startFromProc(pid: number): string | undefined {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  } catch (error) {
    if (hasErrorCode(error, "ENOENT", "ESRCH")) return undefined;
    throw error;
  }
  // See proc(5). The command's name comes first, in brackets, and may itself hold spaces.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const state = fields[0];
  const ticksSinceBoot = fields[19];
  if (state === "Z") return undefined;
  const boot = readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
  return `${boot} ${ticksSinceBoot}`;
}

function startFromPs(pid: number): string | undefined {
  const { stdout } = spawnSync("ps", ["-o", "state=", "-o", "lstart=", "-p", String(pid)], {
    encoding: "utf8",
    env: { ...environment(), LC_ALL: "C", TZ: "UTC" },
  });
  const [state, ...started] = stdout.trim().split(/\s+/);
  return !state || state.startsWith("Z") ? undefined : started.join(" ");
}
