import { afterAll } from "vitest";

// PDF.js swaps these for its own, whose `parse` accepts "{". The server never loads it, since
// documents are read in other processes, but test files share theirs.
const { parse, stringify } = JSON;

afterAll(() => void Object.assign(JSON, { parse, stringify }));
