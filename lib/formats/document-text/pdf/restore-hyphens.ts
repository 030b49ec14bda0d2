const SOFT_HYPHEN = "\u00ad";
const CONTEXT = 8;

/**
 * Some fonts call their ordinary hyphen a soft one. PDF.js drops those as invisible, which turns
 * "2-3" into "23". Each is put back by finding the characters that were drawn on either side of it.
 */
export function restoreHyphens(text: string, drawn: string): { text: string; complete: boolean } {
  if (!drawn.includes(SOFT_HYPHEN)) return { text, complete: true };
  const offsets = [...text.matchAll(/\S/g)].map(({ index }) => index);
  const dense = text.replace(/\s/g, "");
  const stretches = drawn.split(SOFT_HYPHEN);
  const denseDrawn = stretches.join("").replace(/\s/g, "");

  let restored = "";
  let copied = 0;
  let drawnAt = 0;
  let drift = 0;
  let complete = true;
  for (const stretch of stretches.slice(0, -1)) {
    drawnAt += stretch.replace(/\s/g, "").length;
    const before = denseDrawn.slice(Math.max(drawnAt - CONTEXT, 0), drawnAt);
    const context = before + denseDrawn.slice(drawnAt, drawnAt + CONTEXT);
    // Text that is drawn off the page is not extracted, so the two can drift apart.
    const found = nearest(dense, context, drawnAt - before.length + drift);
    if (found === undefined) {
      complete = false;
      continue;
    }
    const next = found + before.length;
    drift = next - drawnAt;
    const afterPrevious = (offsets[next - 1] ?? -1) + 1;
    const leadsWord = /(?:^|\s)$/.test(stretch) && stretch !== "";
    const at = Math.max(leadsWord ? (offsets[next] ?? text.length) : afterPrevious, copied);
    restored += `${text.slice(copied, at)}-`;
    copied = at;
  }
  return { text: restored + text.slice(copied), complete };
}

function nearest(text: string, sought: string, from: number): number | undefined {
  return [text.indexOf(sought, from), text.lastIndexOf(sought, from)]
    .filter((at) => at >= 0)
    .sort((a, b) => Math.abs(a - from) - Math.abs(b - from))[0];
}
