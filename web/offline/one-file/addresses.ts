// In the file, "?page=lessons/spam/" stands for the site's lessons/spam/.

const root = "site:/";

export const thisPage = new URLSearchParams(location.search).get("page") ?? "";

/** Where a relative address on this page leads, from the site's root. */
export function resolve(address: string): { path: string; hash: string } {
  const { pathname, hash } = new URL(address, root + thisPage);
  return { path: pathname.slice(1), hash };
}

/** The text of the site's files, by path. */
export const packed: Record<string, string> = JSON.parse(
  document.querySelector("#packed")?.textContent ?? "",
);
