import { isSameFigure } from "./figures";
import type { PlacedFigure, ReadRow, Sentence, Side } from "./side";

/** A sentence is about the same thing if it is at least this close, beside the closest. */
const AS_CLOSE = 0.6;
/** The share of a rule’s words that makes another the same rule. */
const SAME_RULE = 0.4;

/** Null if the other side has the figure, for the same topic and the same position. */
export function missingFigure(
  figure: PlacedFigure,
  sentence: Sentence,
  own: Side,
  other: Side,
): { moved: boolean; instead?: string[] } | null {
  const { row } = sentence;
  const likeness = other.likeness(sentence);
  const scoreOf = (one: Sentence | undefined): number => (one && likeness.get(one)) ?? 0;
  const closestOf = (among: Sentence[]): Sentence | undefined =>
    among.reduce((best, one) => (scoreOf(one) > scoreOf(best) ? one : best), among[0]);
  const closest = closestOf([...likeness.keys()]);
  const isClose = (one: Sentence): boolean => scoreOf(one) >= AS_CLOSE * scoreOf(closest);

  const fitsRole = ({ role }: PlacedFigure): boolean =>
    !role || !figure.role || role === figure.role;
  const rivalsIn = (one: Sentence): PlacedFigure[] =>
    one.figures.filter((rival) => fitsRole(rival) && isKindred(rival, figure));
  const hasIt = (one: Sentence): boolean =>
    one.figures.some(
      (held) => isSameFigure(held, figure) && fitsRole(held) && !(held.faint && rivalsIn(one)[0]),
    );

  /** A rule may have been given another name, which the rest of its words make up for. */
  function isInCounterpart({ row: held }: Sentence): boolean {
    if (!isPartOfRule(row) || !isPartOfRule(held)) return false;
    const { place, share } = other.bestSection(own.wordsAround(row), own.weigh);
    return place === held.place && share >= SAME_RULE;
  }

  function isAboutTheSame(holder: Sentence): boolean {
    if (!closest) return sentence.about.size === 0 || holder.about.size === 0;
    if (isClose(holder)) return true;
    // A topic has several sentences, and a draft may join or part them as it likes.
    const isNear = holder.row === closest.row || isSameTopic(holder.row, closest.row);
    const sharesWords = holder.words.some((word) => sentence.words.includes(word));
    return isNear && (sharesWords || rivalsIn(closest).length === 0);
  }

  const holders = other.withFigures.filter(hasIt);
  if (holders.some(isAboutTheSame) || holders.some(isInCounterpart)) return null;

  const sharesTopic = (one: Sentence): boolean =>
    [...one.row.topicWords, ...row.topicWords].some(
      (word) => one.about.has(word) && sentence.about.has(word),
    );
  const rival = closestOf(
    other.withFigures.filter((one) => isClose(one) && sharesTopic(one) && rivalsIn(one)[0]),
  );
  return {
    moved: other.withFigures.some(({ figures }) =>
      figures.some((held) => !held.faint && isSameFigure(held, figure)),
    ),
    instead: rival && rivalsIn(rival).map(({ written }) => written),
  };
}

function isPartOfRule({ structured, hasSubtopic }: ReadRow): boolean {
  return structured && !hasSubtopic;
}

function isSameTopic(a: ReadRow, b: ReadRow): boolean {
  return a.topicWords.length > 0 && a.topic === b.topic;
}

/** Another figure that could stand in the same place. */
function isKindred(rival: PlacedFigure, figure: PlacedFigure): boolean {
  const kindOf = ({ unit }: PlacedFigure): string =>
    /days|hours|minutes|months/.test(unit) ? "period" : unit;
  const isMeasure = rival.unit !== "" && !rival.faint;
  return isMeasure && kindOf(rival) === kindOf(figure) && !isSameFigure(rival, figure);
}
