// What the links of both games share.

/** An empty value is left out of the link. */
export type Fields = Record<string, string>;

/** A field that counts from 0 to `most`; `undefined` if it is absent. */
export function readCount(fields: URLSearchParams, name: string, most: number): number | undefined {
  const text = fields.get(name);
  if (text === null) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > most) {
    throw new Error(`${name} must be a number from 0 to ${most}`);
  }
  return Number(text);
}

export function toBase64Url(text: string): string {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text: string): Uint8Array {
  if (!/^[\w-]*$/.test(text) || text.length % 4 === 1) throw new Error("sgf is not base64url");
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
