// Next.js fails a build in which a page would ship a module that imports "server-only". The launcher,
// the workers and the tests run those modules without Next.js, and get this file instead.
export {};
