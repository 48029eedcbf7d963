// Keeps the address in step with the page: a link opens a position, and each move rewrites the link.
import { formatLink, parseLink } from "./link";
import { complain } from "./notice";
import type { Page } from "./page";
import { Store } from "./store";

export const currentPage = new Store<Page | undefined>(undefined);

export async function startRouter(pages: readonly [Page, ...Page[]]): Promise<void> {
  let opening = 0; // While a link is being opened, the address is left as it is.
  let known = ""; // The address's fragment, as it was last read or written here.

  function writeLink(): void {
    const page = currentPage.value;
    if (!page || opening > 0) return;
    // After Back or a click on a link, the address changes at once and `hashchange` comes a little later.
    // To write in between would replace the link that is about to be opened, and lose its game.
    if (location.hash !== known) return;
    const link = formatLink(page.id, page.fields());
    if (link !== known) history.replaceState(null, "", link);
    known = location.hash;
  }

  async function followLink(): Promise<void> {
    const fragment = location.hash;
    known = fragment;
    const link = parseLink(fragment);
    const named = link.page === "" ? pages[0] : pages.find((page) => page.id === link.page);
    const page = named ?? currentPage.value ?? pages[0];
    opening += 1;
    try {
      if (!named) throw new Error("it names no page of the playground");
      await page.open(link.fields);
    } catch (error) {
      await page.open({});
      complain(error, "That link is damaged, so it was not opened.");
    } finally {
      opening -= 1;
    }
    if (location.hash === fragment) {
      currentPage.value = page;
      scrollTo(0, 0);
      document.title = `${page.name} · reckon playground`;
    }
    writeLink();
  }

  for (const page of pages) page.subscribe(writeLink);
  addEventListener("hashchange", () => void followLink().catch(complain));
  await followLink();
}
