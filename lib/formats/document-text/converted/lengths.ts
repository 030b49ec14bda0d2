export const USUAL_POINTS = 12;

/** The units of length that web pages and OpenDocument share. */
export const POINTS_IN: Partial<Record<string, number>> = {
  pt: 1,
  px: 0.75,
  pc: 12,
  in: 72,
  cm: 28.35,
  mm: 2.835,
};
