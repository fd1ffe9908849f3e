// What does not fit on the page as it stands: a list of sentences, and empty if all is well.

async () => {
  await document.fonts.ready;
  // A new size is noticed at the end of one frame, and fitted in the next.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const name = (one) =>
    `${one.className || one.tagName} "${(one.ariaLabel ?? one.textContent).slice(0, 40)}"`;
  const dock = all(".dock")[0];

  /** How many pixels of it lie outside the window or its scroller, or under the dock. */
  function hiddenPart(element, most) {
    const box = element.getBoundingClientRect();
    box.height = Math.min(box.height, most);
    const scroller = element.closest(".scroller");
    const frame = scroller?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
    const docked = dock && scroller?.contains(dock) && !dock.contains(element);
    const floor = docked ? dock.getBoundingClientRect().top : frame.bottom;
    const beyond = [frame.top - box.top, box.bottom - floor, -box.left, box.right - innerWidth];
    return Math.round(Math.max(0, ...beyond));
  }

  function mustShow(element, most = Infinity) {
    const pixels = hiddenPart(element, most);
    if (pixels > 2) faults.push(`${pixels} px of ${name(element)} are out of sight`);
  }

  for (const one of all(".status-text, .strip, .toast, .tabs, .dock button, .spot-dismiss")) {
    // Of a row that is swiped sideways, such as a hold's items, the first button stands for all.
    const row = [one.parentElement, one.parentElement.parentElement].find(
      (box) => dock?.contains(box) && getComputedStyle(box).overflowX === "auto",
    );
    if (!row || row.querySelector("button") === one) mustShow(one);
  }

  if (dock?.offsetHeight > innerHeight * 0.35) faults.push(`the dock is ${dock.offsetHeight} px high`);

  // The reader's own highlight comes first, and its button is then the main one.
  if (heard.view?.play?.asked && !all(".spot[data-own=true]").length) {
    const allowed = all(
      '.phone :is([data-choice]:not([aria-disabled="true"]), [data-choices]:not([data-choices="[]"]))',
    );
    const first = all(".phone main [data-main]")[0] ?? allowed.find((one) => !dock?.contains(one));
    const whole = first?.closest(".board, [data-main]");
    // The head of a tall card is enough to know it by.
    if (first) mustShow(whole ?? first, whole ? Infinity : 120);
    if (!allowed.length) faults.push("the question has no control");
    for (const board of all("aside .board")) mustShow(board);
    for (const tip of all(".tip")) mustShow(tip);
  }

  // Words that a box cuts off. An ellipsis, or a box that scrolls, is meant.
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { parentElement: holder, data } = texts.currentNode;
    if (!data.trim() || !holder.checkVisibility() || holder.closest(".unseen, svg")) continue;
    // On a lying phone's plates the ellipsis may run up or down.
    if (holder.matches(".ship-who bdi, .ship-turn")) continue;
    range.selectNodeContents(texts.currentNode);
    if (isCut(range.getBoundingClientRect(), holder)) faults.push(`${name(holder)} is cut off`);
  }

  function isCut(words, holder) {
    let [across, down] = [true, true];
    for (let box = holder; box; box = box.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(box);
      if (textOverflow === "ellipsis" || /auto|scroll/.test(overflowX)) across = false;
      if (webkitLineClamp !== "none" || /auto|scroll/.test(overflowY)) down = false;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const wide = words.left < left - 2 || words.right > right + 2;
      const tall = words.top < top - 4 || words.bottom > bottom + 4;
      if (across && wide && (overflowX !== "visible" || box === document.body)) return true;
      if (down && tall && overflowY !== "visible") return true;
    }
    return false;
  }
  return faults;
};
