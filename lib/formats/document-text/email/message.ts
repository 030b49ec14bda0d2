import type { NamedFile } from "../types";

export interface Person {
  name?: string;
  address?: string;
}

export interface MessageFile extends NamedFile {
  /** A MIME type, in lower case. */
  type: string;
  /** By which the body shows it in place. */
  contentId?: string;
}

/** A body in the forms that it was sent in, from the one that a person sees to the plainest. */
export interface Content {
  html?: string;
  rtf?: Buffer;
  text?: string;
  files: MessageFile[];
  /** The names of attachments that the message only points to, or holds in a form of Outlook's own. */
  unavailable?: string[];
  isSigned?: boolean;
  /** An encoding that some part is in, and that could not be decoded. */
  unreadEncoding?: string;
  /** Set if it names no encoding. */
  guessedEncoding?: string;
  /** Whether the line that should close its last part is missing. */
  isUnclosed?: boolean;
}

/** An email, whichever kind of file it came in. */
export interface Message extends Content {
  from?: Person;
  /** Who sent it on behalf of `from`. */
  sender?: Person;
  to: Person[];
  cc: Person[];
  bcc: Person[];
  /** With its zone. */
  date?: string;
  subject?: string;
  meeting?: { start: string; end?: string; place?: string };
}
