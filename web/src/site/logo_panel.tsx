import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import site_text from "#text/site";
import { fetch_api } from "../net/api";
import { site } from "../net/site";
import { useStore } from "../store";
import { confirm } from "../ui/confirm";
import { notify, report } from "../ui/notice";
import { refresh_site } from "./follow_site";

/** Twice the size at which it is shown at most. Even uncompressed, such a picture is within the server's limit. */
const box = { width: 384, height: 128 };

/** Every visitor downloads the logo, so it is scaled down here. Null if the file is not a picture. */
async function as_small_png(file: File): Promise<Blob | null> {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return null;
  const scale = Math.min(1, box.width / picture.width, box.height / picture.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const pen = canvas.getContext("2d")!;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return new Promise((done) => canvas.toBlob(done, "image/png"));
}

async function upload(input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  // Otherwise the same file could not be chosen again.
  input.value = "";
  if (!file) return;
  const png = await as_small_png(file);
  if (!png) return notify(site_text.logo_unreadable);
  await fetch_api("PUT /site/logo", { file: await png.arrayBuffer() });
  await refresh_site();
  notify(site_text.logo_saved);
}

export function LogoPanel(): JSX.Element {
  const { logo } = useStore(site);
  const chooser = useRef<HTMLInputElement>(null);
  const choose = useRef<HTMLButtonElement>(null);

  async function remove(): Promise<void> {
    const question = { title: site_text.logo_question, help: site_text.logo_question_help, yes: site_text.remove };
    if (!(await confirm(question))) return;
    await fetch_api("DELETE /site/logo");
    await refresh_site();
    choose.current?.focus();
  }

  return (
    <section class="card panel logo-panel" aria-labelledby="logo-heading">
      <h2 id="logo-heading">{site_text.logo}</h2>
      <p class="help">{site_text.logo_help}</p>
      <div class="row">
        {logo && <img class="logo" src={logo} alt={site_text.logo_now} />}
        <button key="choose" ref={choose} type="button" onClick={() => chooser.current?.click()}>
          {site_text.logo_choose}
        </button>
        {logo && (
          <button type="button" onClick={() => void remove().catch(report)}>
            {site_text.logo_remove}
          </button>
        )}
      </div>
      <input
        ref={chooser}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp"
        onChange={(event) => void upload(event.currentTarget).catch(report)}
      />
    </section>
  );
}
