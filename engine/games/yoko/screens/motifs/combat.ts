import { box, disc, gold, hue, ink, line, paper } from "../strokes";
import { BURST, FIST, KNUCKLES } from "./parts";

export const COMBAT = {
  "fist-fight": [paper(FIST), line(KNUCKLES, "M8 3l3 4M24 2v4M40 3l-3 4"), hue(box(12, 37, 24, 7))],
  "wiffle-bat": [
    gold("M4 41 34 6c6-6 14 2 8 8L7 44z"),
    hue("m4 41 8-9 4 4-9 8z"),
    paper(disc(36, 36, 8)),
    line("M33 34v1M39 33v1M37 39v1M8 20l5-5M15 12l3-4"),
  ],
  "shouting-match": [
    hue(BURST),
    paper("m17 14h6l-1 13h-4zM26 14h6l-1 13h-4z", disc(20, 32, 2), disc(29, 32, 2)),
  ],
  fisticuffs: [
    hue("M14 35C4 30 3 18 11 20 6 0 44-2 41 20q-1 10-6 15z"),
    line("M11 20q3 7 8 6M24 11q8-2 11 4"),
    paper(box(13, 35, 23, 9)),
    gold(box(21, 37, 7, 5)),
  ],
  "surprise-kick": [
    gold(BURST),
    paper("M11 10h13v13l14 5q3 3 2 7H11z"),
    hue(box(10, 34, 31, 4)),
    line("M20 16h4M20 21h4"),
  ],
  "omg-wtf-bbq": [
    gold("M13 22c-4-7 3-9 3-14l4 5 5-11 4 11 4-5c4 6 5 9 2 14z"),
    line("m17 34-5 11M31 34l5 11M15 40h18"),
    hue("M7 23c2 19 32 19 34 0z"),
    paper(box(4, 21, 40, 4)),
  ],
  "zip-gun": [
    hue("M5 17h30v9H20l-4 15H6l4-15H5z"),
    gold("M11 17c-3-11 19-11 16 0z", box(35, 19, 4, 5)),
    line("M19 32q7 1 7-6M42 17l3-3M43 22h3M42 26l3 3"),
  ],
  luau: [
    hue("m24 22-13-9 9 1-3-9 7 6 7-7-2 10 9-2z"),
    gold("M24 18c17 0 17 27 0 27S7 18 24 18z"),
    line("m16 22 19 15M12 30l17 14M32 22 13 37M36 30 19 44"),
  ],
  karate: [
    paper("m17 5-14 8 4 12 6-3v21h22V22l6 3 4-12-14-8z"),
    hue("m17 5 7 12 7-12z"),
    line("m24 17-6 12"),
    ink(box(13, 29, 22, 3), "M24 31l-6 9 2 1 4-8 5 8 2-1z"),
  ],
};
