// What the saved games say of each name, for the TV between games.

import { useEffect, useState } from "preact/hooks";
import { useTable } from "../app/context";
import { inContext, t } from "../kit/phrases";
import type { PlayerRecord } from "../kit/protocol";
import { useStore } from "../kit/store";
import { ask } from "../link/asking";
import { records, status } from "../link/link";

const MOST_SHOWN = 6;

/** The table opens old saves a few at a time, and says while there are `more`. */
function useRecords(): PlayerRecord[] {
  const { you, lobby, phase } = useTable();
  const mayAsk = useStore(status) === "online" && you !== null;
  const [players, setPlayers] = useState<PlayerRecord[]>([]);
  useEffect(() => {
    let wanted = mayAsk;
    const read = async () => {
      while (wanted) {
        const answer = await ask({ type: "read-records" }, records);
        if (!wanted || typeof answer === "string") return;
        setPlayers(answer.players);
        wanted = answer.more;
      }
    };
    void read();
    return () => {
      wanted = false;
    };
  }, [mayAsk, phase, lobby?.save_count]);
  return players;
}

/** Those who are here, and as many of the most successful as there is room for. */
export function Records() {
  const { seats, game } = useTable();
  const players = useRecords();
  const names = seats.map(({ name, owner }) => (owner ?? name).toLowerCase());
  const here = players.filter(({ name }) => names.includes(name.toLowerCase()));
  const chosen = [...new Set([...here, ...players])].slice(0, MOST_SHOWN);
  if (!chosen.length) return null;
  return (
    <section class="records tile">
      <table>
        <caption>{t("Records")}</caption>
        <thead>
          <tr>
            <th scope="col">{t("Name")}</th>
            <th scope="col">{inContext("played", "Games")}</th>
            <th scope="col">{t("Wins")}</th>
            <th scope="col">{t("Best")}</th>
          </tr>
        </thead>
        <tbody>
          {players
            .filter((player) => chosen.includes(player))
            .map(({ name, games, wins, bests }) => (
              <tr key={name}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td>{games}</td>
                <td>{wins}</td>
                <td>{bests.find((best) => best.game === game.id)?.score ?? "–"}</td>
              </tr>
            ))}
        </tbody>
      </table>
      <small>
        {t("Games and wins count every game. Best is the most {score_name} in {title}.", {
          score_name: game.about.score_name,
          title: game.about.title,
        })}
      </small>
    </section>
  );
}
