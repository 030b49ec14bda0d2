import { documentText } from "../docx/write-document";
import { refusal } from "../refusals";
import { type DocumentText, UnreadableDocument } from "../types";
import { BlindSpots } from "./blind-spots";
import { DocConverter } from "./convert-doc";
import { bodyOf, surroundingsOf } from "./open-doc";

// From the header of the main stream, which [MS-DOC] calls the FIB.
const [MAGIC, FLAGS, BODY_LENGTH] = [0, 0x0a, 0x4c];
const WORD_97 = 0xa5ec;
const [QUICK_SAVES, ENCRYPTED, SECOND_TABLE] = [0xf0, 0x100, 0x200];
const FAST_SAVED = 0x04;
/** About 2,000 pages. */
const MOST_CHARACTERS = 6_000_000;

const SAVE_AS_DOCX = "Save it as .docx to have them read.";
const PARTLY_READ = `In the old Word format, any check boxes, symbols, floating pictures and embedded objects are missing, and comments and text boxes lose their places. ${SAVE_AS_DOCX}`;
const RUN_TOGETHER = `Has raised or lowered digits, which are read as ordinary ones, or symbols, which are read as “(”. ${SAVE_AS_DOCX}`;

/** `streams` are those of the file in `bytes`. */
export async function readDoc(
  bytes: Buffer,
  streams: ReadonlyMap<string, Buffer>,
  fileName: string,
): Promise<DocumentText> {
  try {
    return await readOrRefuse(bytes, streams, fileName);
  } catch (error) {
    if (error instanceof UnreadableDocument) throw error;
    const isTooLarge = error instanceof Error && "code" in error && error.code === "resourceLimit";
    throw refusal(isTooLarge ? "tooMuchText" : "damaged", fileName);
  }
}

async function readOrRefuse(
  bytes: Buffer,
  streams: ReadonlyMap<string, Buffer>,
  fileName: string,
): Promise<DocumentText> {
  const main = streams.get("WordDocument") ?? Buffer.alloc(0);
  const flags = main.readUInt16LE(FLAGS);
  // Such a file holds a page that only says that it is restricted.
  if (streams.has("\tDRMContent")) throw refusal("rightsManaged", fileName);
  if (flags & ENCRYPTED) throw refusal("password", fileName);
  if (main.readUInt16LE(MAGIC) !== WORD_97) throw refusal("oldWord", fileName);
  if (main.readUInt32LE(BODY_LENGTH) > MOST_CHARACTERS) throw refusal("tooMuchText", fileName);
  // A fast save appends edits in a form in which tracked changes and hidden text cannot be found.
  if (flags & FAST_SAVED && flags & QUICK_SAVES) throw refusal("fastSaved", fileName);
  const table = streams.get(flags & SECOND_TABLE ? "1Table" : "0Table");
  if (!table) throw refusal("damaged", fileName);

  const [body, surroundings] = [bodyOf(bytes), await surroundingsOf(bytes)];
  const searchable = { main: main.toString("latin1"), table: table.toString("latin1") };
  const blindSpots = new BlindSpots(searchable, body, surroundings);
  if (blindSpots.hasTrackedChanges()) throw refusal("docTracked", fileName);
  if (await blindSpots.hasUnseenText()) throw refusal("docUnseen", fileName);
  if (blindSpots.hasCoveredWords()) throw refusal("docDrawing", fileName);
  if (blindSpots.hasUnreadNumbers()) throw refusal("unreadNumbers", fileName);

  const read = documentText(new DocConverter(body).convert(surroundings), "doc", fileName);
  if (blindSpots.hasPartsLeftOut()) read.notices.push(PARTLY_READ);
  if (blindSpots.hasRaisedDigitsOrSymbols()) read.notices.push(RUN_TOGETHER);
  return read;
}
