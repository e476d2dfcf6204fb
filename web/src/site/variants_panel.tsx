import type { JSX } from "preact";
import { useState } from "preact/hooks";
import site_text from "#text/site";
import { variant_name } from "../board/wording";
import type { Variant } from "../net/protocol";
import { all_variants } from "../net/variants";
import { with_elements } from "../text/with_elements";
import { Form, Tick } from "../ui/form";
import { notify } from "../ui/notice";
import { useUnsaved } from "../ui/use_unsaved";
import { by_family } from "../ui/variant_groups";
import type { SettingsProps } from "./use_site_settings";

/** The ticks are saved together, so that the site goes from one choice to the next in a single step. */
export function VariantsPanel({ settings, change }: SettingsProps): JSX.Element {
  const [ticked, set_ticked] = useState<Variant["id"][] | null>(null);
  const fixed = settings.fixed.includes("variants");
  const chosen = (!fixed && ticked) || settings.variants;
  const ids = all_variants().map(({ id }) => id);
  useUnsaved(chosen.join() !== settings.variants.join());

  async function save(): Promise<void> {
    await change({ variants: chosen });
    set_ticked((now) => (now === ticked ? null : now));
    notify(site_text.saved);
  }

  const families = (
    <div class="families">
      {by_family(all_variants()).map(({ id, name, variants }) => (
        <fieldset key={id} disabled={fixed}>
          <legend>{name}</legend>
          {variants.map((variant) => (
            <Tick
              key={variant.id}
              label={variant_name(variant)}
              checked={chosen.includes(variant.id)}
              onChange={({ currentTarget: { checked } }) =>
                set_ticked(ids.filter((each) => (each === variant.id ? checked : chosen.includes(each))))
              }
            />
          ))}
        </fieldset>
      ))}
    </div>
  );

  return (
    <section class="card panel variants-panel" aria-labelledby="variants-heading">
      <h2 id="variants-heading">{site_text.variants}</h2>
      <p class="help">{site_text.variants_help}</p>
      {fixed ? (
        <>
          <p class="fixed">
            {with_elements(site_text.variants_fixed, {
              setting: <code>{"variants"}</code>,
              variable: <code>{"CROWNHEAD_VARIANTS"}</code>,
              flag: <code>{"--variants"}</code>,
            })}
          </p>
          {families}
        </>
      ) : (
        <Form
          action={site_text.variants_save({ count: chosen.length })}
          on_submit={save}
          buttons={
            <>
              <button type="button" onClick={() => set_ticked(ids)}>
                {site_text.variants_all}
              </button>
              <button type="button" onClick={() => set_ticked([])}>
                {site_text.variants_none}
              </button>
            </>
          }
        >
          {families}
        </Form>
      )}
    </section>
  );
}
