import type { Root } from "hast";
import sniffEncoding from "html-encoding-sniffer";
import iconv from "iconv-lite";
import rehypeParse from "rehype-parse";
import { unified } from "unified";
import { explainGuess, isMostlyUtf8, legacyEncodingOf } from "@/lib/formats/plain-text/decode";
import { isText } from "@/lib/formats/plain-text/utf8";
import { documentText, writeDocument } from "../docx/write-document";
import type { Passage } from "../passage";
import { refusal } from "../refusals";
import type { DocumentText } from "../types";
import { PageConverter } from "./convert-page";
import { lostByLibreOffice } from "./libreoffice-losses";
import type { LinkedSheets } from "./style-sheet";

/** About 1,000 pages as Word writes them. */
const MOST_TAGS = 300_000;
const FROM_WORD_PROCESSOR = /<meta name="?generator"? content="(?:Microsoft Word|LibreOffice)/i;
const FROM_LIBREOFFICE = /<meta name="?generator"? content="LibreOffice/i;
const FLATTENED =
  "LibreOffice saved this page. In doing so it runs any deleted and inserted words together, and shortens a number such as Article 8 to 8, or 8.2 to 2. Ask for the original if it had either.";
const MAY_BE_CUT_SHORT =
  "The page has no closing tag, so it may have been cut short. Check its end.";
const MISFIT = "Some characters do not fit the page's encoding, and are shown as \ufffd.";
const LACKS_NUMBERS = "Some list numbers are made by the page's styles, and are missing or differ.";

export function readHtml(bytes: Uint8Array, fileName: string): DocumentText {
  const named = sniffEncoding(bytes, { defaultEncoding: "UTF-8" });
  const isGuess = named === "UTF-8" && !isText(bytes) && !isMostlyUtf8(iconv.decode(bytes, named));
  const encoding = isGuess ? legacyEncodingOf(bytes) : named;
  if (!iconv.encodingExists(encoding)) throw refusal("damaged", fileName);
  const page = readPage(iconv.decode(bytes, encoding), fileName);
  if (isGuess) page.notices.unshift(explainGuess(encoding));
  return page;
}

/** A whole page that is already decoded, such as the one in a web archive. */
export function readPage(html: string, fileName: string, linked?: LinkedSheets): DocumentText {
  const isUnclosed = /<html[\s>]/i.test(html) && !/<\/(?:body|html)\s*>/i.test(html);
  // A page need not close its tags, but these programs always do.
  if (isUnclosed && FROM_WORD_PROCESSOR.test(html)) throw refusal("damaged", fileName);
  return withinLimits(html, linked, fileName, ({ document, lacksNumbers }, page) => {
    if (lacksNumbers) throw refusal("styledNumbers", fileName);
    const loss = FROM_LIBREOFFICE.test(html) && lostByLibreOffice(page);
    if (loss) throw refusal(loss, fileName);
    const read = documentText(document, "html", fileName);
    if (FROM_LIBREOFFICE.test(html)) read.notices.unshift(FLATTENED);
    if (read.text.includes("\ufffd")) read.notices.unshift(MISFIT);
    if (isUnclosed) read.notices.unshift(MAY_BE_CUT_SHORT);
    return read;
  });
}

/** The marked text of some HTML, such as an email's body. It may be empty. Nothing is fetched. */
export function htmlText(html: string, fileName: string): Passage & { notices: string[] } {
  return withinLimits(html, undefined, fileName, ({ document, lacksNumbers }) => {
    const { written, findings } = writeDocument(document);
    return {
      ...written,
      notices: [...findings.notices(), ...(lacksNumbers ? [LACKS_NUMBERS] : [])],
    };
  });
}

function withinLimits<T>(
  html: string,
  linked: LinkedSheets | undefined,
  fileName: string,
  write: (converted: ReturnType<PageConverter["convert"]>, page: Root) => T,
): T {
  if (html.split("<", MOST_TAGS + 1).length > MOST_TAGS) throw refusal("tooMuchText", fileName);
  try {
    const page = unified().use(rehypeParse).parse(html);
    return write(new PageConverter(page, linked).convert(), page);
  } catch (error) {
    // Elements that are nested thousands deep overflow the stack.
    throw error instanceof RangeError ? refusal("tooDemanding", fileName) : error;
  }
}
