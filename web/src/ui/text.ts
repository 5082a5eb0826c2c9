export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export function list(items: (string | number)[]): string {
  return new Intl.ListFormat("en-GB").format(items.map(String));
}

/** A name with `□` for each run of broken letters. Fox leaves a `?` in the place of some bytes. */
export function legible(name: string): string {
  return name.replace(/\ufffd[\ufffd?]*/g, "□");
}

/** Such as "9 × 9", for `9` or `9x9`. */
export function sizeName(size: string): string {
  return (size.includes("x") ? size : `${size}x${size}`).replace("x", " × ");
}
