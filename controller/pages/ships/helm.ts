// What a swipe or a tap on a lying phone does: it sails, bumps, asks first, or chooses.

import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../app/context";
import { noteCommand } from "../app/double-tap";
import { useGame } from "../kit/game";
import { t } from "../kit/phrases";
import type { Command, PlayView } from "../kit/protocol";
import type { Deck, OpenOption } from "../kit/ship-contract";
import { send } from "../link/link";
import { type Bearing, placeTowards } from "./compass";
import { tappedOption } from "./errands";
import { usePassing } from "./passing";
import type { Positions } from "./positions";

const REFUSAL_MS = 5000;
const SLIDE_MS = 3000;
const DIE_MS = 4000;

/** `bearing` is where a move was tried. */
interface Refusal {
  text: string;
  bearing: Bearing | null;
}

export function useHelm(ship: {
  play: PlayView;
  seat: number;
  tile: string;
  options: OpenOption[];
  deck: Deck;
  positions: Positions;
}) {
  const { play, seat, tile, options, deck, positions } = ship;
  const { hold } = useTable();
  const { board, prompt, view } = useGame();
  const [refusal, setRefusal] = usePassing<Refusal>(REFUSAL_MS);
  const [sailedTo, setSailedTo] = usePassing<string>(SLIDE_MS);
  const [rolled, setRolled] = usePassing<string>(DIE_MS);
  const [unsure, setUnsure] = useState<{ option: OpenOption; prompt: string | null } | null>(null);
  const sending = useRef(false);

  // Whoever swipes slides the phone after the ship, and needs no telling where to put it.
  const sliding = sailedTo !== null && sailedTo === play.pieces[seat];
  useEffect(() => {
    if (sliding) positions.settle(seat);
  }, [sliding]);

  const tell = async (command: Command, bearing: Bearing | null = null) => {
    if (sending.current) return;
    sending.current = true;
    setRefusal(null);
    const sent = send(command);
    noteCommand(sent);
    const answer = await sent;
    sending.current = false;
    if (answer.type === "refused") setRefusal({ text: answer.text, bearing });
  };
  const commit = ({ choice }: OpenOption, bearing: Bearing | null = null) => {
    setUnsure(null);
    if (prompt === null) return;
    if (typeof choice.to === "string") setSailedTo(choice.to);
    setRolled(choice.do === "roll" ? prompt : null);
    positions.settle(seat, ...positions.errands);
    void tell({ type: "choose", prompt, choice }, bearing);
  };
  const pick = (option: OpenOption, bearing: Bearing | null = null) => {
    if (option.blocked) setRefusal({ text: option.blocked, bearing });
    else if (deck.warning(option)) setUnsure({ option, prompt });
    else commit(option, bearing);
  };
  const moveTowards = (bearing: Bearing) => {
    const place = placeTowards(board, tile, bearing);
    return place === undefined ? undefined : options.find(({ choice }) => choice.to === place);
  };
  const sail = (bearing: Bearing) => {
    const [to, move] = [placeTowards(board, tile, bearing), moveTowards(bearing)];
    const another = options.find(({ choice }) => "to" in choice);
    // The same swipe again is its confirmation.
    const again = unsure?.prompt === prompt && unsure.option.choice.to === to;
    if (move) (again ? commit : pick)(move, bearing);
    else if (hold || !another) setRefusal({ text: hold?.text ?? view.waiting, bearing });
    else if (to === undefined) setRefusal({ text: t("The chart ends here."), bearing });
    // It was not offered, so the table will say why.
    else commit({ ...another, choice: { ...another.choice, to } }, bearing);
  };

  const tapped = tappedOption(options, play);
  return {
    refusal,
    sliding,
    /** This phone has just rolled the die. */
    rolled: rolled !== null,
    /** What waits for a second tap. */
    unconfirmed: tapped ?? (unsure?.prompt === prompt ? unsure.option : undefined),
    moveTowards,
    sail,
    pick,
    confirm: (option: OpenOption) => (option.blocked ? pick(option) : commit(option)),
    cancel: () => (tapped ? void tell({ type: "tap-ship", seat: null }) : setUnsure(null)),
    offerSelf: () => void tell({ type: "tap-ship", seat: play.tapped === seat ? null : seat }),
  };
}

export type Helm = ReturnType<typeof useHelm>;
