import { useEffect, useState } from "preact/hooks";
import { QrCode } from "../app/qr-code";
import { Button, Section } from "../kit/controls";
import { t } from "../kit/phrases";
import { ActionRow } from "../kit/rows";
import { Sheet } from "../kit/sheet";
import { Form, Input, Note, useAction, useConfirmation } from "./acting";
import { ask, download } from "./api";
import type { Hotspot, NetworkInReach, WifiView } from "./generated";

const UNLISTED: NetworkInReach = { name: "", strength: 0, security: "" };

export function Wifi({ words, news, joining, is_hotspot, hotspot, in_reach, known }: WifiView) {
  const [picked, pick] = useState<NetworkInReach | null>(null);
  const { busy, run, outcome } = useAction();
  const { confirm, sheet } = useConfirmation();
  const scan = () => void run(() => ask("scan"));
  useEffect(scan, []);
  const forget = (name: string) =>
    confirm({
      title: t("Forget {name}", { name }),
      warning: t("With no network that it knows, the table opens its own hotspot."),
      act: () => void run(() => ask("forget", { name })),
    });
  return (
    <>
      <Note>{joining ? t("The table is joining {name}…", { name: joining }) : words}</Note>
      {news && <Note>{news}</Note>}
      {outcome}
      <Section
        title={t("Networks in reach")}
        aside={
          !is_hotspot && (
            <Button tone="quiet" icon="again" disabled={busy} onClick={scan}>
              {busy ? t("Looking…") : t("Look again")}
            </Button>
          )
        }
      >
        <div class="rows">
          {in_reach.map((network) => (
            <ActionRow
              leads
              key={network.name}
              icon={network.security === "open" ? "eye" : "lock"}
              label={network.name}
              text={t("Signal {strength}%", { strength: network.strength })}
              onClick={() => pick(network)}
            />
          ))}
          <ActionRow
            leads
            icon="plus"
            label={t("Another network")}
            onClick={() => pick(UNLISTED)}
          />
        </div>
      </Section>
      {known.length > 0 && (
        <Section title={t("Networks that the table knows")}>
          <div class="rows">
            {known.map((name) => (
              <ActionRow
                leads
                key={name}
                icon="close"
                label={t("Forget {name}", { name })}
                disabled={busy}
                onClick={() => forget(name)}
              />
            ))}
          </div>
        </Section>
      )}
      {hotspot && <OwnHotspot {...hotspot} />}
      {picked && <Joining {...picked} onClose={() => pick(null)} />}
      {sheet}
    </>
  );
}

function Joining({ name, security, onClose }: NetworkInReach & { onClose: () => void }) {
  const { busy, run, outcome } = useAction();
  const join = (typed: object) => run(() => ask("join", { name, ...typed }).then(onClose));
  return (
    <Sheet title={name || t("Another network")} onClose={onClose}>
      <Form onSubmit={join}>
        {!name && <Input label={t("The network's name")} name="name" required />}
        {security !== "open" && (
          <Input label={t("The network's password")} name="password" autocomplete="off" />
        )}
        <p>
          {t(
            "The table will leave the network that it is on. Put this phone on the new one, and hold the die button to see the table's address. If the password is wrong, the table is back here within a minute.",
          )}
        </p>
        {outcome}
        <Button tone="primary" type="submit" disabled={busy}>
          {t("Join")}
        </Button>
      </Form>
    </Sheet>
  );
}

function OwnHotspot({ name, password, code }: Hotspot) {
  const { busy, run, outcome } = useAction();
  return (
    <Section title={t("The table's own hotspot")}>
      <div class="tile stack hotspot">
        <QrCode text={code} label={t("QR code to join the table's Wi-Fi")} />
        <strong>{name}</strong>
        {password && <p>{t("Password: {password}", { password })}</p>}
        <small>{t("It opens by itself wherever the table finds no network that it knows.")}</small>
      </div>
      {outcome}
      <Button disabled={busy} onClick={() => run(() => download("hotspot-card"))}>
        {t("Download a card to keep in the box")}
      </Button>
    </Section>
  );
}
