import type RBush from "rbush";
import { isAlike, WHITE } from "../../docx/colours";
import { across, along, type Area, pointOn, type Rule } from "../drawing/drawing";
import { boxAround, distance, indexed } from "../drawing/geometry";
import type { SeenLetter } from "./seen-letter";
import { isOpaque } from "./visibility";

type Position = "strike" | "underline";

// All as shares of the type's size.
const HIGHEST_STRIKE = 0.58;
const LOWEST_STRIKE = 0.14;
const HIGHEST_UNDERLINE = 0.03;
const LOWEST_UNDERLINE = -0.35;
const THICKEST = 0.5;
/** A line through words may run on over a space, and one through a clause number over a tab. */
const MOST_OVERHANG = { strike: 4, underline: 1.5 };

const STEEPEST_SLOPE = 0.1;

/** Notes which letters a line runs through, or under. A border runs on far past any words. */
export function noteRules(
  letters: readonly SeenLetter[],
  rules: readonly Rule[],
  areas: RBush<Area>,
): void {
  if (rules.length === 0) return;
  const index = indexed(rules.map((rule) => ({ ...boxAround([rule.from, rule.to]), rule })));
  const touched = {
    strike: new Map<Rule, SeenLetter[]>(),
    underline: new Map<Rule, SeenLetter[]>(),
  };
  for (const letter of letters) {
    const reach = boxAround([pointOn(letter, HIGHEST_STRIKE), pointOn(letter, LOWEST_UNDERLINE)]);
    for (const { rule } of index.search(reach)) {
      const position = positionOf(rule, letter);
      if (!position || !showsAt(letter, rule, areas)) continue;
      const others = touched[position].get(rule);
      if (others) others.push(letter);
      else touched[position].set(rule, [letter]);
    }
  }
  for (const position of ["strike", "underline"] as const) {
    for (const [rule, met] of touched[position]) {
      const belongs = belongsTo(met, rule, position);
      for (const letter of met) {
        if (belongs) letter[position] = { colour: rule.ink.colour };
        else if (position === "underline") letter.isOnBlank = true;
      }
    }
  }
}

function positionOf({ from, to, thickness }: Rule, letter: SeenLetter): Position | undefined {
  const { direction, origin, size } = letter;
  const [start, end] = [along(from, direction), along(to, direction)];
  const slope = (across(to, direction) - across(from, direction)) / (end - start);
  if (!(Math.abs(slope) <= STEEPEST_SLOPE) || thickness > size * THICKEST) return undefined;
  const level = across(from, direction) + slope * (along(pointOn(letter), direction) - start);
  const height = (level - across(origin, direction)) / size;
  if (height >= LOWEST_STRIKE && height <= HIGHEST_STRIKE) return "strike";
  return height >= LOWEST_UNDERLINE && height <= HIGHEST_UNDERLINE ? "underline" : undefined;
}

/** A line may be the colour of the paper, or pass behind a label. */
function showsAt(letter: SeenLetter, rule: Rule, areas: RBush<Area>): boolean {
  const point = pointOn(letter);
  const [top] = areas
    .search(boxAround([point]))
    .filter((area) => isOpaque(area.ink) && area.order !== rule.order && area.contains(point))
    .sort((a, b) => b.order - a.order);
  if (top && top.order > rule.order) return false;
  const paper = top ? top.ink.colour : WHITE;
  return !paper || !rule.ink.colour || !isAlike(rule.ink.colour, paper);
}

function belongsTo(letters: readonly SeenLetter[], rule: Rule, position: Position): boolean {
  let [start, end, size, inked] = [Infinity, -Infinity, 0, 0];
  for (const letter of letters) {
    const at = along(letter.origin, letter.direction);
    start = Math.min(start, at);
    end = Math.max(end, at + letter.width);
    size = Math.max(size, letter.size);
    inked += letter.width;
  }
  const length = distance(rule.from, rule.to);
  if (length - (end - start) > size * MOST_OVERHANG[position]) return false;
  // A redline's lines are the colour of their words. A chart's grid only meets a label or two.
  return inked >= length / 2 || letters.every(({ ink }) => ink.colour === rule.ink.colour);
}
