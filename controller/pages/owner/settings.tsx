import { useEffect, useState } from "preact/hooks";
import { Button, Section, Segments } from "../kit/controls";
import { locale, t } from "../kit/phrases";
import { listOf } from "../kit/words";
import { Form, Input, Note, useAction } from "./acting";
import { ask } from "./api";
import type { Overview, Form as Saved } from "./generated";

export function Settings({ starts, settings_on_trial, settings_news, is_ready }: Overview) {
  const [saved, setSaved] = useState<Saved | null>(null);
  const [asText, setAsText] = useState(false);
  const [movedTo, setMovedTo] = useState("");
  const { busy, run, failed, outcome } = useAction();
  // Each start may have brought other settings.
  useEffect(() => {
    if (starts) ask<Saved>("settings").then(setSaved, () => {});
  }, [starts, locale()]);
  if (!saved) return null;

  const save = ({ text, ...typed }: Record<string, string>) =>
    run(async () => {
      const changed = saved.fields.filter(({ key, value }) => typed[key] !== String(value));
      const fields = Object.fromEntries(changed.map(({ key }) => [key, typed[key]]));
      if (asText ? text === saved.text : !changed.length) return t("Nothing has changed.");
      const given = asText ? { text } : { fields };
      const { port } = await ask<{ port: number }>("change-settings", {
        was: saved.text,
        ...given,
      });
      setMovedTo(port ? Object.assign(new URL(location.href), { port }).href : "");
      return t("Saved.");
    });
  return (
    <Section title={t("Settings")}>
      <Segments
        label={t("How to show the settings")}
        value={Number(asText)}
        segments={[
          { value: 0, label: t("The usual ones") },
          { value: 1, label: t("The whole file") },
        ]}
        onChange={(value) => setAsText(Boolean(value))}
      />
      <Form key={`${asText} ${starts} ${saved.text}`} onSubmit={save}>
        {asText ? (
          <textarea
            class="field"
            name="text"
            aria-label={t("The settings file")}
            rows={16}
            autocapitalize="none"
            spellcheck={false}
            defaultValue={saved.text}
          />
        ) : (
          saved.fields.map(({ key, value, ...words }) => (
            <Input key={key} {...words} name={key} inputMode="decimal" defaultValue={value} />
          ))
        )}
        {asText && saved.overruled.length > 0 && (
          <small>
            {t("The command line overrules these: {keys}", { keys: listOf(saved.overruled) })}
          </small>
        )}
        {settings_news && !busy ? <Note bad>{settings_news}</Note> : null}
        {(!settings_news || !is_ready || failed) && outcome}
        {movedTo && !settings_news && (
          <Note>
            <a href={movedTo}>{t("Log in at the new address within two minutes to keep it.")}</a>
          </Note>
        )}
        <Button tone="primary" type="submit" disabled={busy || settings_on_trial || !is_ready}>
          {settings_on_trial ? t("Trying the new settings…") : t("Save and restart")}
        </Button>
        <small>{t("If the table does not work with them, the old ones come back.")}</small>
      </Form>
    </Section>
  );
}
