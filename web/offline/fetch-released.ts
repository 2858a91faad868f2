/**
 * Fetches a file whose name is the same in every release. The service worker answers from the
 * release that this page came with.
 */
export function fetchReleased(path: string): Promise<Response> {
  const release = document.querySelector<HTMLMetaElement>("meta[name=release]")?.content;
  return fetch(`${path}?release=${release}`);
}
