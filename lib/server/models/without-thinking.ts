import "server-only";

const OPEN = "<think>";
const CLOSE = "</think>";

/**
 * Some servers send a model's thinking as text, in tags before its answer. This takes one step's
 * text piece by piece, and returns the part of each that is answer. The library's middleware would
 * also swallow the rest of an answer that only mentions the tag.
 */
export function withoutThinking(): (piece: string) => string {
  let stage: "opening" | "thinking" | "thought" | "speaking" = "opening";
  let held = "";

  return (piece) => {
    if (stage === "speaking") return piece;
    held = (held + piece).trimStart();
    if (stage === "opening") {
      if (held.startsWith(OPEN)) stage = "thinking";
      else if (OPEN.startsWith(held)) return "";
    }
    if (stage === "thinking") {
      const end = held.indexOf(CLOSE);
      if (end < 0) {
        held = held.slice(-CLOSE.length);
        return "";
      }
      held = held.slice(end + CLOSE.length).trimStart();
      stage = "thought";
    }
    if (held) stage = "speaking";
    return held;
  };
}
