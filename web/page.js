// Steps through slides that knightlab has drawn. It knows no algorithm, and draws nothing itself.

/**
 * Markup comes in parts, and parts in groups. Both are shared between slides by their numbers.
 * @typedef {{ parts: string[], groups: number[][], slides: Slide[] }} Run
 * @typedef {{ step: number, label: string, milestone: boolean } & Record<Area, number[]>} Slide
 * @typedef {"boards" | "words" | "details"} Area
 */

/** @type {Area[]} */
const AREAS = ["boards", "words", "details"];
const SHORTEST_SWIPE = 40;
/** In milliseconds. A browser ignores a page that changes its address more often. */
const ADDRESS_DELAY = 350;
/** With a smaller share of its frame in sight, the keys are left to the outer page. */
const LEAST_IN_SIGHT = 0.25;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page lacks #${id}`);
  return found;
}

/** @type {Run} */
const { parts, groups, slides } = JSON.parse(element("run", HTMLScriptElement).text);
const last = slides.length - 1;
const slider = element("slider", HTMLInputElement);
const speed = element("speed", HTMLSelectElement);
const boards = element("boards", HTMLElement);
const main = element("main", HTMLElement);

let place = 0;
/** @type {number | undefined} The clock, while the run plays. */
let timer;
let isAddressBehind = false;

/** @param {number} wanted */
function show(wanted) {
  place = Math.max(0, Math.min(last, wanted));
  const slide = slides[place];
  for (const area of AREAS) {
    const markup = slide[area].flatMap((group) => groups[group].map((part) => parts[part]));
    element(area, HTMLElement).innerHTML = markup.join("");
  }
  element("label", HTMLElement).textContent = slide.label;
  slider.value = String(place);
  slider.setAttribute("aria-valuetext", slide.label);
  // Not `disabled`, which would drop the focus and the keys with it.
  const ends = { earlier: 0, back: 0, forward: last, later: last };
  for (const [id, end] of Object.entries(ends)) {
    element(id, HTMLElement).setAttribute("aria-disabled", String(place === end));
  }
  followPiece();
  labelMore();
}

/** A board that is too wide to read whole scrolls sideways, and keeps the piece in sight. */
function followPiece() {
  boards.classList.toggle("scrolls", boards.scrollWidth > boards.clientWidth);
  const piece = [...boards.querySelectorAll("use")].at(-1)?.getBoundingClientRect();
  const { left, width } = boards.getBoundingClientRect();
  const offCentre = piece ? piece.left - left - width / 2 : 0;
  if (Math.abs(offCentre) > width / 3) boards.scrollLeft += offCentre;
}

function hasMoreBelow() {
  return main.scrollHeight - main.scrollTop - main.clientHeight > 1;
}

function labelMore() {
  const more = element("more", HTMLElement);
  const isAtTop = main.scrollTop === 0;
  more.textContent = hasMoreBelow() || isAtTop ? "More" : "Top";
  more.setAttribute("aria-disabled", String(isAtTop && !hasMoreBelow()));
}

/** In a frame the wheel and the finger move the outer page, so a button turns to the next panels. */
function showMore() {
  const { top, bottom } = main.getBoundingClientRect();
  const panels = [...main.querySelectorAll("section")].map((own) => own.getBoundingClientRect());
  const cutOff = panels.filter((panel) => panel.bottom > bottom && panel.top > top + 1);
  const distance = Math.min(main.clientHeight, ...cutOff.map((panel) => panel.top - top));
  main.scrollTop = hasMoreBelow() ? main.scrollTop + distance : 0;
}

/** @param {number} wanted */
function goTo(wanted) {
  show(wanted);
  if (!isAddressBehind) setTimeout(writeAddress, ADDRESS_DELAY);
  isAddressBehind = true;
}

function writeAddress() {
  isAddressBehind = false;
  try {
    history.replaceState(null, "", `#step=${slides[place].step}`);
  } catch {
    // Some frames may not change their address, and the page works without.
  }
}

/** @param {boolean} isPlaying */
function setPlaying(isPlaying) {
  clearInterval(timer);
  timer = isPlaying ? setInterval(tick, 1000 / Number(speed.value)) : undefined;
  element("play", HTMLElement).textContent = isPlaying ? "Pause" : "Play";
  element("words", HTMLElement).setAttribute("aria-live", isPlaying ? "off" : "polite");
}

function tick() {
  if (place + 1 < last) goTo(place + 1);
  else stopAt(last);
}

/** @param {number} wanted */
function stopAt(wanted) {
  setPlaying(false);
  goTo(wanted);
}

function togglePlaying() {
  if (timer !== undefined) return stopAt(place);
  if (place === last) goTo(0);
  setPlaying(true);
}

/** @param {1 | -1} direction */
function seekMilestone(direction) {
  let wanted = place + direction;
  while (slides[wanted]?.milestone === false) wanted += direction;
  stopAt(wanted);
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + change));
  setPlaying(timer !== undefined);
}

/**
 * A step that was thinned out opens at the one before it.
 * @param {string} address
 */
function placeAt(address) {
  const step = Number(/#step=(\d+)$/.exec(address)?.[1] ?? 0);
  return slides.findLastIndex((slide) => slide.step <= step);
}

const buttons = {
  earlier: () => seekMilestone(-1),
  back: () => stopAt(place - 1),
  play: togglePlaying,
  forward: () => stopAt(place + 1),
  later: () => seekMilestone(1),
  more: showMore,
};

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  ArrowLeft: buttons.back,
  ArrowRight: buttons.forward,
  ShiftArrowLeft: buttons.earlier,
  ShiftArrowRight: buttons.later,
  p: buttons.back,
  n: buttons.forward,
  PageUp: buttons.back,
  PageDown: buttons.forward,
  "<": buttons.earlier,
  ">": buttons.later,
  Home: () => stopAt(0),
  End: () => stopAt(last),
  " ": togglePlaying,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

let isInSight = true;
/** Space presses a control that was reached with Tab, and plays after one was clicked. */
let wasClicked = false;

/** @param {KeyboardEvent} event */
function onKey(event) {
  const pressesControl =
    event.key === " " && !wasClicked && document.activeElement?.matches("button, select");
  const action = (event.shiftKey && keys[`Shift${event.key}`]) || keys[event.key];
  const isTheBrowsers = event.altKey || event.ctrlKey || event.metaKey;
  if (!action || !isInSight || pressesControl || isTheBrowsers) return;
  event.preventDefault();
  action();
}

/** @param {IntersectionObserverEntry[]} changes */
function onSight(changes) {
  for (const change of changes) isInSight = change.intersectionRatio >= LEAST_IN_SIGHT;
  // Else a control would take the keys by itself, and Space would scroll nothing.
  if (!isInSight && document.hasFocus()) window.parent.focus();
}

/** @type {number | undefined} Where a drag began, if it began on the board. */
let swipeStart;

/** @param {PointerEvent} event */
function onPointerDown(event) {
  wasClicked = true;
  const isOnBoard = event.button === 0 && event.composedPath().includes(boards);
  swipeStart = isOnBoard ? event.clientX : undefined;
  // While the run plays, the shape under the finger is replaced.
  if (isOnBoard) boards.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  const distance = (swipeStart ?? event.clientX) - event.clientX;
  swipeStart = undefined;
  const isSwipe = Math.abs(distance) >= SHORTEST_SWIPE && !boards.matches(".scrolls");
  if (isSwipe) stopAt(place + Math.sign(distance));
}

for (const [id, action] of Object.entries(buttons)) {
  element(id, HTMLElement).addEventListener("click", action);
}
// The link alone would do nothing while the address still names its step.
for (const link of document.links) {
  link.addEventListener("click", () => stopAt(placeAt(link.href)));
}
slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
speed.addEventListener("change", () => changeSpeed(0));
main.addEventListener("scroll", labelMore);
addEventListener("keydown", onKey);
addEventListener("keyup", (event) => {
  if (event.key === "Tab") wasClicked = false;
});
addEventListener("pointerdown", onPointerDown);
addEventListener("pointerup", onPointerUp);
addEventListener("hashchange", (event) => stopAt(placeAt(event.newURL)));
addEventListener("resize", followPiece);
addEventListener("resize", labelMore);
new IntersectionObserver(onSight, { threshold: LEAST_IN_SIGHT }).observe(document.body);

slider.max = String(last);
document.body.classList.toggle("still", last === 0);
document.body.classList.toggle("framed", window.parent !== window);
show(placeAt(location.href));
