/** PDF.js needs these, which older Node lacks. Without them it stops at a page's first font, silently. */
export function addPolyfills(): void {
  define(Math, "sumPrecise", (terms: Iterable<number>) =>
    [...terms].reduce((sum, term) => sum + term, 0),
  );
  define(
    ArrayBuffer.prototype,
    "transferToFixedLength",
    function (this: ArrayBuffer, length?: number) {
      const copy = new Uint8Array(length ?? this.byteLength);
      copy.set(new Uint8Array(this).subarray(0, copy.length));
      return copy.buffer;
    },
  );
}

function define(owner: object, name: string, value: unknown): void {
  if (!(name in owner))
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}
