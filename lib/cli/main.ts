import path from "node:path";
import { environment } from "@/lib/platform/settings";
import { backUp } from "./backup/backup-command";
import { restore } from "./backup/restore-command";
import { buildIfStale, generateClientIfStale } from "./build";
import { describeError } from "./errors";
import { loadSettings } from "./load-settings";
import { resetPassword } from "./reset-password";
import { serve } from "./serve";

interface Command {
  /** What its one argument is, if it takes one. */
  operand?: string;
  flag?: string;
  run(stopSignal: AbortSignal, operand: string, flagged: boolean): Promise<void>;
}

const COMMANDS = new Map<string, Command>([
  ["start", { run: (stopSignal) => serve("production", stopSignal) }],
  ["dev", { run: (stopSignal) => serve("development", stopSignal) }],
  ["build", { run: buildIfStale }],
  ["generate", { run: generateClientIfStale }],
  [
    "backup",
    {
      operand: "<file>",
      run: (stopSignal, file) => backUp(loadSettings(), asTyped(file), stopSignal),
    },
  ],
  [
    "restore",
    {
      operand: "<file>",
      flag: "--secret-is-lost",
      run: (stopSignal, file, secretIsLost) =>
        restore(loadSettings(), asTyped(file), { secretIsLost, stopSignal }),
    },
  ],
  [
    "reset-password",
    {
      operand: "<email>",
      flag: "--turn-off-two-step",
      run: (stopSignal, email, turnOffTwoStep) =>
        resetPassword(loadSettings(), email, { turnOffTwoStep, stopSignal }),
    },
  ],
]);

/** Runs one subcommand and returns the exit code. */
export async function main(args: string[], stopSignal: AbortSignal): Promise<number> {
  const [name = "", ...rest] = args;
  const command = COMMANDS.get(name);
  const operands = rest.filter((arg) => arg !== command?.flag);
  const [operand = ""] = operands;
  if (!command || operands.length !== (command.operand ? 1 : 0) || operand.startsWith("-")) {
    printUsage();
    return 2;
  }

  try {
    await command.run(stopSignal, operand, operands.length < rest.length);
    return 0;
  } catch (error) {
    if (error === stopSignal.reason) return 1;
    console.error(`\n${describeError(error)}\n`);
    if (environment().DESKBOOK_LOG_LEVEL === "debug") console.error(error);
    return 1;
  }
}

/** The working folder is by now the checkout, not the one that the operator was in. */
function asTyped(file: string): string {
  return path.resolve(environment().INIT_CWD ?? ".", file);
}

function printUsage(): void {
  console.error("Usage: npm run deskbook -- <command>\n");
  for (const [name, { operand, flag }] of COMMANDS) {
    console.error(`  ${[name, operand, flag && `[${flag}]`].filter(Boolean).join(" ")}`);
  }
  console.error("\nSettings, such as PORT, are environment variables.");
}
