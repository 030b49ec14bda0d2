import { expect, it } from "vitest";
import { isDoubtful } from "./doubt";
import { whiteRaster } from "./raster";

const box = { left: 0, top: 0, right: 40, bottom: 14 };
const sure = Array.from({ length: 60 }, () => ({ ...box, text: "tenant", confidence: 96 }));

it.each([
  ["13.", [99, 99, 99], false],
  ["-2=", [96, 97, 85], false],
  ["$28", [99, 99, 91], true],
  ["7.8", [99, 87, 99], true],
  ["75days", [99, 99, 83, 99, 99, 99], true],
])(
  "an unsure %s whose characters score %j puts its page in doubt: %s",
  (text, confidences, doubt) => {
    const lines = [[...sure, { ...box, text, confidence: 10, confidences }]];
    expect(isDoubtful({ page: whiteRaster(40, 14), letterSize: 10, lines, unread: [] })).toBe(
      doubt,
    );
  },
);
