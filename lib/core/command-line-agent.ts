/** The User-Agent by which the audit log tells Deskbook's own command line from other programs. */
export const COMMAND_LINE_AGENT = "deskbook-cli";
