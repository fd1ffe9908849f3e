// What a game's screens may import from "tilekeeper". contract.ts explains how.

export { Component, createContext, createRef, Fragment, h } from "preact";
export {
  useCallback,
  useContext,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "preact/hooks";
export { jsx, jsxs } from "preact/jsx-runtime";
export { artOf, Board, Magnifier } from "./board";
export { ItemCard, ItemChips, itemsOf, Panels, Working } from "./cards";
export { doing, findOption, leadsTo, optionAttributes, sameChoice } from "./choices";
export type * from "./contract";
export { Button, classes, IconButton, Section, Segments, Stepper, Switch } from "./controls";
export { Die } from "./die";
export { Dock } from "./dock";
export { useGame } from "./game";
export { GenericPlay, Latest } from "./generic";
export { centreOf } from "./geometry";
export { HighlightCard } from "./highlight";
export { Icon, type IconName } from "./icons";
export { Figure, Meter, useFresh } from "./motion";
export { AmountPicker, Blocked, OptionButton, Options } from "./options";
export { inContext, locale, plural, rich, t } from "./phrases";
export type * from "./protocol";
export { ScoreButton } from "./score";
export { SEAT_COLOURS, SeatBadge, Standings, Token } from "./seats";
export { Sheet } from "./sheet";
export type * from "./ship-contract";
export { Stakes } from "./stakes";
export { counted, listOf, signed, whenOf } from "./words";
