import { htmlText } from "../html/read-html";
import { storable } from "../passage";
import { readRtf } from "../rtf/read-rtf";
import { UnreadableDocument } from "../types";
import { withWindowsSigns } from "./code-pages";
import type { Content } from "./message";
import { QUOTE_CLOSES, QUOTE_OPENS } from "./thread";

const BLOCKQUOTE_TAG = /<\/?blockquote\b[^<>]*>/gi;
/** Mail programs draw a bar beside what they quote. Any other blockquote is only indented. */
const IS_QUOTATION = /type=["']?cite|gmail_quote|border-left/i;

interface Body {
  text: string;
  notices: string[];
}

/** The form of the body that a person is shown. */
export async function writeBody(
  { html, rtf, text = "" }: Content,
  fileName: string,
): Promise<Body> {
  let rich: Body | undefined;
  if (html) rich = htmlText(withQuotesMarked(withWindowsSigns(html)), fileName);
  else if (rtf) rich = await readRtf(rtf, fileName).catch(passOverIfWordless);
  if (rich?.text) return rich;
  return { text: storable(withWindowsSigns(text)).replace(/\r\n?/g, "\n").trim(), notices: [] };
}

/** An email that only carries files is no less an email. */
function passOverIfWordless(error: unknown): undefined {
  const isWordless =
    error instanceof UnreadableDocument && (error.code === "empty" || error.code === "scanned");
  if (!isWordless) throw error;
  return undefined;
}

/** Without the marks, a reply that is typed between quoted lines would read as the other side's. */
function withQuotesMarked(html: string): string {
  const areQuotations: boolean[] = [];
  return html.replace(BLOCKQUOTE_TAG, (tag) => {
    if (tag.startsWith("</")) return areQuotations.pop() ? `${tag}<p>${QUOTE_CLOSES}</p>` : tag;
    areQuotations.push(IS_QUOTATION.test(tag));
    return areQuotations.at(-1) ? `<p>${QUOTE_OPENS}</p>${tag}` : tag;
  });
}
