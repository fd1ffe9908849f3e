// A phone that is a ship. It lies on the chart unless its player has said that they picked it up.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useMedia } from "../app/looks";
import { dropRefusals } from "../app/toasts";
import { useGame } from "../kit/game";
import type { PlayView } from "../kit/protocol";
import type { ShipScreen } from "../kit/ship-contract";
import { useStore } from "../kit/store";
import { Calibration } from "./calibration";
import { Errands } from "./errands";
import { tileSize } from "./fit";
import { InHand } from "./in-hand";
import { Lying } from "./lying";
import type { Positions } from "./positions";

export function OwnShip(props: {
  play: PlayView;
  seat: number;
  tile: string;
  screen: ShipScreen;
  chart: string;
  positions: Positions;
  children: ComponentChildren;
}) {
  const { play, seat, tile, screen, chart, positions } = props;
  const { observation, data, seats, view } = useGame();
  const [pickedUpAt, setPickedUpAt] = useState<string | null>(null);
  const [lookedIn, setLookedIn] = useState<number | null>(null);
  const [fitting, setFitting] = useState(false);
  const [handled, setHandled] = useState(false);
  const sized = useStore(tileSize) !== null;

  const facts = screen.openFacts(observation);
  const options = view.options
    .filter(({ choice }) => screen.isOpen(choice, facts, data))
    .map(({ choice, label, blocked = "" }) => ({ choice, label, blocked }));
  const deck = screen.useDeck({
    seat,
    seats,
    facts,
    data,
    options: options.filter(({ blocked }) => !blocked),
    heading: positions.heading,
    looked: lookedIn === play.turn,
    still: useMedia("(prefers-reduced-motion: reduce)"),
  });

  // The phone is wanted on the chart when its ship moves, its turn ends or the game calls for it.
  const [ownTurn, call] = [play.active === seat, deck.callToTable];
  const inHand = pickedUpAt === tile;
  const putDown = () => setPickedUpAt(null);
  useLayoutEffect(putDown, [tile]);
  useLayoutEffect(() => void (ownTurn || putDown()), [ownTurn]);
  useLayoutEffect(() => void (call && putDown()), [call]);
  useLayoutEffect(() => {
    if (inHand) setLookedIn(play.turn);
    else dropRefusals();
  }, [inHand, play.turn]);

  if (inHand) {
    return (
      <InHand waiting={deck.inHand} onPutDown={putDown}>
        <Errands play={play} positions={positions} />
        {props.children}
      </InHand>
    );
  }
  if (fitting || !sized) {
    const place = positions.titleOf(seat);
    const onFitting = (going: boolean) => {
      setFitting(going);
      // A picture that lines up lies on its square.
      if (!going) positions.settle(seat);
    };
    return <Calibration {...{ chart, tile, place, onFitting }} />;
  }
  return (
    <Lying
      {...{ play, seat, tile, chart, positions, deck, options, handled }}
      onLook={() => setLookedIn(play.turn)}
      onFit={() => setFitting(true)}
      onPickUp={() => {
        setPickedUpAt(tile);
        setHandled(true);
      }}
    />
  );
}
