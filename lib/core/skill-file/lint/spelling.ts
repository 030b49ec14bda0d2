/** The candidate that `word` was probably meant to be: a slip or two away, or only styled otherwise. */
export function likelyMeant(word: string, candidates: Iterable<string>): string | undefined {
  const typed = bareLetters(word);
  const known = Array.from(candidates, (candidate) => ({
    candidate,
    letters: bareLetters(candidate),
  }));
  for (let slips = 0; slips <= slipsAllowed(typed); slips++) {
    const match = known.find(({ letters }) => isWithin(slips, typed, letters));
    if (match) return match.candidate;
  }
  return undefined;
}

function bareLetters(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, "");
}

/** Short words are a slip or two away from too many other real words. */
function slipsAllowed(word: string): number {
  if (word.length < 3) return 0;
  return word.length < 9 ? 1 : 2;
}

/** Whether so many added, dropped, wrong or swapped letters turn one word into the other. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same += 1;
  const skipping = (inA: number, inB: number): boolean =>
    isWithin(slips - 1, a.slice(same + inA), b.slice(same + inB));
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return skipping(1, 1) || skipping(1, 0) || skipping(0, 1) || (swapped && skipping(2, 2));
}
