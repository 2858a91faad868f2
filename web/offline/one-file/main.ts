// Opens one page of the offline file. A link loads the file afresh, as it would a hosted page.

import "../../styles/site.css";
import "../../styles/course.css";
import scripts from "page-scripts";
import { packed, resolve, thisPage } from "./addresses.ts";

const leadsToAnotherPage = /^(?![#?]|[a-z]+:)/i;

function relink(): void {
  for (const link of document.querySelectorAll("a[href]")) {
    const address = link.getAttribute("href") ?? "";
    if (!leadsToAnotherPage.test(address)) continue;
    const { path, hash } = resolve(address);
    if (`${path}index.html` in scripts) link.setAttribute("href", `?page=${path}${hash}`);
    else if (link.closest(".masthead")) link.remove();
    else link.removeAttribute("href");
  }
}

const page = `${thisPage}index.html`;
if (page in scripts) {
  const { title, body } = new DOMParser().parseFromString(packed[page] ?? "", "text/html");
  for (const notice of body.querySelectorAll("noscript")) notice.remove();
  document.title = title;
  document.body.replaceWith(body);
  relink();
  const changes = { subtree: true, childList: true, attributeFilter: ["href"] };
  new MutationObserver(relink).observe(body, changes);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  await scripts[page]?.();
} else location.replace("?page=lessons/");
