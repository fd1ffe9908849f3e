// The owner's page, /owner.

import "../styles/theme.css";
import "../styles/base.css";
import "../styles/controls.css";
import "./owner.css";

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { OwnLanguage } from "../app/language-picker";
import { followScheme } from "../app/looks";
import { Button, Segments } from "../kit/controls";
import { t } from "../kit/phrases";
import { useStore } from "../kit/store";
import { ownLanguage, useLanguage } from "../link/language";
import { Note } from "./acting";
import { ask, token } from "./api";
import { Entering } from "./entering";
import { Files } from "./files";
import type { Overview } from "./generated";
import { Health } from "./health";
import { Password, Power } from "./machine";
import { Settings } from "./settings";
import { Wifi } from "./wifi";
import { Workshop } from "./workshop";

const LOOK_EVERY_MS = 500;
const PATIENCE_MS = 5000;

function useOverview(): [Overview | null, boolean] {
  const [overview, setOverview] = useState<Overview | null>(null);
  const [lost, setLost] = useState(false);
  useEffect(() => {
    let wanted = true;
    const look = async () => {
      if (!wanted) return;
      const control = new AbortController();
      const timer = setTimeout(() => control.abort(), PATIENCE_MS);
      try {
        // A page that nobody looks at should not count as an owner who is here.
        if (!document.hidden) setOverview(await ask<Overview>("overview", {}, control.signal));
        setLost(false);
      } catch {
        setLost(true);
      }
      clearTimeout(timer);
      setTimeout(look, LOOK_EVERY_MS);
    };
    void look();
    return () => {
      wanted = false;
    };
  }, []);
  return [overview, lost];
}

function Owning() {
  const [overview, lost] = useOverview();
  const [tab, setTab] = useState("health");
  const waiting = <Note>{t("Waiting for the table…")}</Note>;
  if (!overview) return waiting;
  const tabs = [
    { value: "health", label: t("Health") },
    { value: "workshop", label: t("Workshop") },
    ...(overview.wifi ? [{ value: "wifi", label: t("Wi-Fi") }] : []),
    { value: "settings", label: t("Settings") },
    { value: "files", label: t("Files") },
  ];
  return (
    <>
      <nav>
        <Segments label={t("Parts of this page")} value={tab} segments={tabs} onChange={setTab} />
      </nav>
      {(lost || !overview.is_ready) && <div class="waiting">{waiting}</div>}
      {tab === "health" && <Health checks={overview.health} />}
      {tab === "health" && <Power {...overview} />}
      {tab === "workshop" && <Workshop {...overview} />}
      {tab === "wifi" && overview.wifi && <Wifi {...overview.wifi} />}
      {tab === "settings" && <Settings {...overview} />}
      {tab === "settings" && <Password />}
      {tab === "files" && <Files {...overview} />}
      <small>{`Tilekeeper ${overview.release}`}</small>
    </>
  );
}

function OwnersPage() {
  const isIn = Boolean(useStore(token));
  useLanguage(useStore(ownLanguage), "owner");
  const title = t("Owner · Tilekeeper");
  useEffect(() => {
    document.title = title;
  }, [title]);
  const logOut = () => {
    ask("log-out").catch(() => {});
    token.set("");
  };
  return (
    <>
      <header class="owner-head">
        <h1>{t("Your table")}</h1>
        {isIn && (
          <Button tone="quiet" icon="leave" onClick={logOut}>
            {t("Log out")}
          </Button>
        )}
      </header>
      <main class="stack owner">
        {isIn ? <Owning /> : <Entering />}
        <div class="rows">
          <OwnLanguage />
        </div>
      </main>
    </>
  );
}

followScheme();
render(<OwnersPage />, document.getElementById("page") as HTMLElement);
