import { Command, CommanderError } from "commander";
import { environment } from "@/lib/server/settings";
import { description, version } from "@/package.json";
import { addClientCommands } from "./client/commands";
import { describeError } from "./errors";
import { addOperatorCommands } from "./launcher/operator-commands";
import { plain, type Session, UsageError } from "./session";

const EXIT_CODES = `
Exit codes: 0 done, 1 failed or found errors, 2 used wrongly.
Settings, such as PORT, are environment variables.`;

/** Runs one subcommand and returns the exit code. */
export async function main(args: string[], stopSignal: AbortSignal): Promise<number> {
  // Output to a closed pipe or terminal is dropped. Uncaught, the error would reach Next.js, which
  // prints it, and so raises it again for ever.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

  const session: Session = { stopSignal, exitCode: 0 };
  const program = new Command("deskbook")
    .description(description)
    .version(version)
    .addHelpText("after", EXIT_CODES)
    .showHelpAfterError()
    .exitOverride();
  addOperatorCommands(program.commandsGroup("On the server:"), session);
  addClientCommands(program.commandsGroup("With skills in folders:"), session);

  try {
    await program.parseAsync(args, { from: "user" });
    return session.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (error === stopSignal.reason) return 1;
    const message = describeError(error);
    if (args.includes("--json")) console.log(JSON.stringify({ error: message }));
    else console.error(`\n${message.split("\n").map(plain).join("\n")}\n`);
    if (environment().DESKBOOK_LOG_LEVEL === "debug") console.error(error);
    return error instanceof UsageError ? 2 : 1;
  } finally {
    // The caller exits at once, which would cut off output that a pipe has not yet taken.
    await new Promise((flushed) => process.stdout.write("", flushed));
  }
}
