// What tsconfig.rules.json lets the shared code and the rules assume, beyond the language itself.

// Node and browsers both have these.
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;
declare class TextDecoder {
  constructor(encoding: string, options: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}

// A library's typings can bring in the DOM's or Node's unasked, and the check would then pass anything.
// @ts-expect-error
document;
// @ts-expect-error
process;
