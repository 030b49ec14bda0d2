// The records and their fields are named as in [MS-DOC] and [MS-ODRAW].
import { Conversion } from "../converted/conversion";
import { paragraph, type Shape, shapeRun, textRun } from "../converted/elements";
import { WHITE } from "../docx/colours";
import { hasCoveredWords } from "../docx/covers/covered-words";
import { HOLLOW_SHAPE_TYPE } from "../docx/covers/float";

const [ANCHOR_BYTES, PLACE_BYTES, PROPERTY_BYTES] = [4, 26, 6];
const ANCHOR = "\x08";
const NO_WRAPPING = 3;
const ORIGINS = ["margin", "page", "paragraph"] as const;
const PICTURE_FRAME = 75;
const [TEXT, FILL_COLOUR, FILL_FLAGS, LINE_FLAGS] = [0x80, 0x181, 0x1bf, 0x1ff];
const [FILLED, OUTLINED] = [0x10, 0x08];
/* eslint-disable no-control-regex -- These are bytes. */
/** An OfficeArtFSP with its type and its id, and the head of the properties that follow it. */
const DESCRIPTION = /(..)\x0a\xf0\x08\0{3}(.{4}).{4}(..)\x0b\xf0.{4}/gs;
const END_OF_LINE = /[\r\x07\x0b\x0c]/;
/* eslint-enable no-control-regex */

interface Description {
  type: number;
  properties: Map<number, number>;
}

/** `list` is the body's PlcfSpa, and `table` the table stream, with one character for each byte. */
export function drawingsCoverWords(text: string, list: string, table: string): boolean {
  const count = Math.floor(list.length / (ANCHOR_BYTES + PLACE_BYTES));
  if (count === 0) return false;
  const places = bytesOf(list).subarray((count + 1) * ANCHOR_BYTES);
  const descriptions = descriptionsIn(table);
  const shapes = Array.from({ length: count }, (_, at) => {
    const place = places.subarray(at * PLACE_BYTES);
    return shapeInFront(place, descriptions.get(place.readUInt32LE()));
  });

  let next = 0;
  const paragraphs = text.split(END_OF_LINE).map((line) => {
    const pieces = line.split(ANCHOR);
    const anchored = shapes.slice(next, (next += pieces.length - 1));
    const runs = anchored.map((shape) => shape && shapeRun(shape, ""));
    return paragraph([...runs, textRun(pieces.join(""), {})]);
  });
  const isUnplaced = shapes.slice(next).some(Boolean);
  return isUnplaced || hasCoveredWords(new Conversion().finish(paragraphs));
}

function descriptionsIn(table: string): Map<number, Description> {
  const descriptions = new Map<number, Description>();
  for (const { 0: head, 1: type = "", 2: id = "", 3: count = "", index } of table.matchAll(
    DESCRIPTION,
  )) {
    const [start, length] = [index + head.length, instanceIn(count) * PROPERTY_BYTES];
    const bytes = bytesOf(table.slice(start, start + length));
    const properties = new Map<number, number>();
    for (let at = 0; at + PROPERTY_BYTES <= bytes.length; at += PROPERTY_BYTES) {
      properties.set(bytes.readUInt16LE(at), bytes.readUInt32LE(at + 2));
    }
    descriptions.set(bytesOf(id).readUInt32LE(), { type: instanceIn(type), properties });
  }
  return descriptions;
}

/** `place` is an Spa. A drawing with no description is taken to be filled. */
function shapeInFront(place: Buffer, description: Description | undefined): Shape | undefined {
  const flags = place.readUInt16LE(20);
  const [origin, wrapping, isBehind] = [(flags >> 3) & 3, (flags >> 5) & 15, (flags >> 14) & 1];
  if (wrapping !== NO_WRAPPING || isBehind) return undefined;

  const { type, properties } = description ?? {};
  // A flag counts only where the one sixteen bits above it says so.
  const isOff = (property: number, flag: number): boolean =>
    ((properties?.get(property) ?? 0) & ((flag << 16) | flag)) === flag << 16;
  const isPicture = type === PICTURE_FRAME;
  if (!isPicture && (isOff(FILL_FLAGS, FILLED) || HOLLOW_SHAPE_TYPE.test(String(type))))
    return undefined;

  const [left = 0, top = 0, right = 0, bottom = 0] = [4, 8, 12, 16].map(
    (offset) => place.readInt32LE(offset) / 20,
  );
  const isWhite = (properties?.get(FILL_COLOUR) ?? 0xffffff) === 0xffffff;
  return {
    colour: isWhite && !isPicture && !properties?.has(TEXT) ? WHITE : undefined,
    picture: isPicture ? "" : undefined,
    isOutlined: !isPicture && !isOff(LINE_FLAGS, OUTLINED),
    width: right - left,
    height: bottom - top,
    top,
    from: ORIGINS[origin],
  };
}

function instanceIn(head: string): number {
  return bytesOf(head).readUInt16LE() >> 4;
}

function bytesOf(characters: string): Buffer {
  return Buffer.from(characters, "latin1");
}
