import { type Command, InvalidArgumentError, Option } from "commander";
import { plain, type Session } from "../session";
import type { LintOptions } from "./lint";
import type { ListOptions } from "./list";
import type { LoginOptions } from "./login";
import type { PullOptions } from "./pull";
import type { PushOptions } from "./push";
import type { Report } from "./report";
import type { TestOptions } from "./run-tests";
import { Server } from "./server";

const SCOPES = ["all", "user", "team", "shared", "builtin", "community"];
const DISCOVERY = `
Without a path, skills are found in .agents/skills, .claude/skills and .atuin/skills of the
project, and then of your home folder. The first with a name wins.`;

export function addClientCommands(program: Command, session: Session): void {
  const server = (): Promise<Server> => Server.saved(session.stopSignal);

  /** Every one of these prints its report as lines or as JSON, and takes its exit code from it. */
  function command<Argument, Options>(
    usage: string,
    description: string,
    run: (argument: Argument, options: Options) => Promise<Report>,
  ): Command {
    return program
      .command(usage)
      .description(description)
      .option("--json", "print the result as JSON")
      .action(async (argument: Argument, options: Options & { json?: boolean }) => {
        const { ok, data, lines } = await run(argument, options);
        console.log(options.json ? JSON.stringify(data, null, 2) : lines.map(plain).join("\n"));
        session.exitCode = ok ? 0 : 1;
      });
  }

  command(
    "lint [paths...]",
    "check skills, offline",
    async (paths: string[], options: LintOptions) => (await import("./lint")).lint(paths, options),
  )
    .option("--fix", "apply the fixes for errors and warnings")
    .option("--advice", "show the authoring checklist’s advice too")
    .addHelpText("after", DISCOVERY);

  command(
    "login <url>",
    "sign in to a Deskbook, and keep a token for it",
    async (url: string, options: LoginOptions) =>
      (await import("./login")).login(url, options, session.stopSignal),
  )
    .option("--email <email>", "instead of being asked for it")
    .option("--with-token", "give an API token instead of a password, as single sign-on needs");

  command(
    "list [query]",
    "list the skills that you can use",
    async (query: string | undefined, options: ListOptions) =>
      (await import("./list")).list(await server(), query, options),
  ).addOption(new Option("--scope <scope>", "only these").choices(SCOPES).default("all"));

  command(
    "push [paths...]",
    "save skills, or Word documents as skills, to your library",
    async (paths: string[], options: PushOptions) =>
      (await import("./push")).push(await server(), paths, options),
  )
    .option("--team <slug>", "to a team that you lead")
    .option("--dry-run", "say what would happen")
    .option("--force", "even a copy of a revision that has since been replaced")
    .addHelpText("after", DISCOVERY);

  command(
    "pull [names...]",
    "copy skills into folders; by default, yours and your teams’",
    async (names: string[], options: PullOptions) =>
      (await import("./pull")).pull(await server(), names, options),
  )
    .option("--dir <folder>", "where to (default: the project’s .agents/skills)")
    .option("--force", "overwrite local edits");

  command(
    "test <name>",
    "run a saved skill’s test cases",
    async (name: string, options: TestOptions) =>
      (await import("./run-tests")).runTests(await server(), name, options),
  )
    .option("--baseline <none or revision>", "compare with no skill, or with a revision")
    .option("--model <names...>", "the model to test on, and any to compare with")
    .option("--repeats <count>", "answer each case this many times", wholeNumber, 1)
    .option("--dry-run", "only estimate the cost");
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}
