import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import shell_text from "#text/shell";
import { PieceLighting } from "../board/piece_art";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { PairingTray } from "../play/pairing_tray";
import { door, routes, type Route } from "../routes";
import { Bulletin } from "../site/bulletin";
import { useStore } from "../store";
import { Confirmation } from "../ui/confirm";
import { DeadEnd } from "../ui/dead_end";
import { Banners } from "./banners";
import { Header } from "./header";
import type { Page } from "./page";
import { address } from "./router";
import { replace_old_client } from "./update";
import "./shell.css";

/** `ready` is false until the server has said which variants it plays, and what it has turned on. */
export function App({ ready }: { ready: boolean }): JSX.Element {
  const { pathname } = useStore(address);
  const shut_out = useStore(socket.status) === "shut_out";
  const wanted = routes.find(({ path }) => path.test(pathname));
  const route = shut_out && !wanted?.before_the_door ? door : wanted;
  const { members_only } = useStore(site);
  const unknown = useStore(socket.player) === null && !shut_out;
  const may_show = ready && (route?.before_the_door || !(members_only && unknown));
  return (
    <>
      <Header current={route} with_menu={!shut_out} />
      <main id="content" tabIndex={-1}>
        {!route?.has_board && <Bulletin />}
        {route ? (
          may_show && <RoutedPage key={route.path.source} route={route} pathname={pathname} />
        ) : (
          <DeadEnd title={shell_text.no_page_title} help={shell_text.no_page_help} />
        )}
        <Banners />
        {ready && <PairingTray />}
        <Confirmation />
      </main>
      <PieceLighting />
    </>
  );
}

function RoutedPage({ route, pathname }: { route: Route; pathname: string }): JSX.Element | null {
  const [{ page }, set_loaded] = useState(() => ({ page: route.load() }));
  useEffect(() => {
    const show = (loaded: Page) => set_loaded({ page: loaded });
    const fail = async () => (await replace_old_client()) || show(PageFailed);
    if (page instanceof Promise) page.then(show, fail);
  }, [page]);
  if (page instanceof Promise) return null;
  const Loaded = page;
  return <Loaded params={route.path.exec(pathname)?.slice(1) ?? []} />;
}

function PageFailed(): JSX.Element {
  return (
    <DeadEnd title={shell_text.page_failed_title} help={shell_text.page_failed_help}>
      <button type="button" onClick={() => location.reload()}>
        {shell_text.page_failed_reload}
      </button>
    </DeadEnd>
  );
}
