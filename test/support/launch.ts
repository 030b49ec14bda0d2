import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify, stripVTControlCharacters } from "node:util";
import { BLANK_SETTINGS } from "./blank-settings";

export interface Launch {
  npm: ChildProcess;
  output(): string;
  /** The app's URL, once the banner is out. */
  ready(): Promise<string>;
  /** npm's exit code, once both it and the launcher have ended. */
  closed: Promise<number | null>;
  /** Signals npm and the launcher together, as a terminal does. */
  signalGroup(signal: NodeJS.Signals): void;
  stop(): Promise<void>;
}

const BANNER = /ready at (\S+)[^]*Press Ctrl-C/;

/** Runs `npm start` on a free port. */
export function npmStart(settings: Record<string, string>): Launch {
  return launch(["npm", "start"], settings);
}

export function launch(
  [command, ...args]: string[],
  settings: Record<string, string>,
  cwd?: string,
): Launch {
  const npm = spawn(command!, args, {
    cwd,
    env: { ...process.env, ...BLANK_SETTINGS, PORT: "0", ...settings },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  const closed = once(npm, "close").then(() => npm.exitCode);

  let output = "";
  const announced = new Promise<string>((resolve) => {
    for (const stream of [npm.stdout, npm.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        // Playwright sets FORCE_COLOR, which puts the banner's links in bold.
        output += stripVTControlCharacters(text);
        const url = BANNER.exec(output)?.[1];
        if (url) resolve(url);
      });
    }
  });

  async function failWhenClosed(): Promise<never> {
    await closed;
    throw new Error(`Deskbook ended before it was ready:\n${output}`);
  }

  return {
    npm,
    closed,
    output: () => output,
    ready: () => Promise.race([announced, failWhenClosed()]),
    signalGroup: (signal) => process.kill(-npm.pid!, signal),
    async stop() {
      npm.kill("SIGTERM");
      await closed;
    },
  };
}

/** Runs a command as an operator in the folder `cwd` would, and returns what it printed. */
export async function runDeskbook(
  args: string[],
  settings: Record<string, string>,
  cwd = process.cwd(),
): Promise<string> {
  const npmArgs = ["--prefix", process.cwd(), "run", "deskbook", "--", ...args];
  const env = { ...process.env, ...BLANK_SETTINGS, ...settings };
  return (await promisify(execFile)("npm", npmArgs, { cwd, env })).stdout;
}
