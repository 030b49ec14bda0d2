export { extractText } from "./extract-text";
export * from "./types";
