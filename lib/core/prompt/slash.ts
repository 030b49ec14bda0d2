const ALIAS = /^\/[a-z0-9-]{1,32}$/;

/** Why this cannot be a slash alias, or null when it can. An empty string means "no alias". */
export function aliasProblem(alias: string): string | null {
  if (alias === "" || ALIAS.test(alias)) return null;
  return "An alias is a slash followed by 1 to 32 lower-case letters, digits or hyphens, such as /nda.";
}

export interface SlashCommand {
  name: string;
  /** The rest of the message, line breaks included. */
  rest: string;
}

/** Punctuation may follow the name. A path, a file's name and the "/s/" of a signature are text. */
const COMMAND = /^\s*\/([\p{L}\p{N}_-]{1,64})(?:[,:]\s*|[.;!?]?(?:\s+|$))/u;

/** The `/name` that a message starts with, whether or not a skill has that name. */
export function splitSlashCommand(message: string): SlashCommand | null {
  const match = COMMAND.exec(message);
  if (!match?.[1]) return null;
  return { name: match[1].toLowerCase(), rest: message.slice(match[0].length) };
}
