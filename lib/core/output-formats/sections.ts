const HEADING = /^ {0,3}#{1,6}[ \t]+(.+)$/;
/** Models often head a part with bold words instead, as in `1. **Bottom line.** Sign it.` */
const BOLD_LEAD = /^ {0,3}(?:(?:\d+[.)]|[-*+])[ \t]+)?\*\*([^*[][^*]*)\*\*/;

/** The titles of an answer's parts, without their numbers or emphasis. */
export function sectionTitles(answer: string): { title: string; isHeading: boolean }[] {
  return answer.split(/\r?\n/).flatMap((line) => {
    const heading = HEADING.exec(line)?.[1];
    const title = (heading ?? BOLD_LEAD.exec(line)?.[1] ?? "")
      .replace(/[*_`#]/g, "")
      .trim()
      .replace(/^\d+(?:\.\d+)*[.)]? /, "")
      .replace(/[.:]$/, "");
    return title ? { title, isHeading: heading !== undefined } : [];
  });
}
