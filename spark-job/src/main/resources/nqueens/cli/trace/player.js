// Moves through the steps, by buttons, slider, keys and the clock. At step 7 the address ends in #7.

const byId = (id) => document.getElementById(id);
const search = JSON.parse(document.body.dataset.search);
const steps = byId("steps")
  .textContent.trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const view = (steps[0].action === "none" ? emptyView : VIEWS[search.view])(
  byId("side"),
  search,
  steps,
);
const slider = byId("slider");
const speed = byId("speed");
const MAX_FRAMES_PER_SECOND = 25;

let position = view.first;
let timer = null;
let addressChanges = [];
let pendingAddress = null;

// Safari refuses more than 100 changes of address in 30 s, so beyond half of that they come slowly.
function keepInAddress() {
  const change = () => history.replaceState(null, "", `#${position}`);
  addressChanges = addressChanges.filter((time) => time > Date.now() - 30000);
  if (addressChanges.length < 50) {
    addressChanges.push(Date.now());
    change();
  } else {
    pendingAddress ??= setTimeout(() => {
      pendingAddress = null;
      change();
    }, 700);
  }
}

function show(wanted) {
  position = Math.max(view.first, Math.min(steps.length, wanted));
  const step = steps[position - 1];
  byId("text").textContent = step?.text ?? "Before the first step";
  byId("summary").textContent = step?.summary ?? "";
  byId("summary").className = step?.outcome ?? "";
  byId("position").textContent = `Step ${grouped(position)} of ${grouped(steps.length)}`;
  slider.value = position;
  // The text may change the room for the rest, so that is drawn after it.
  const board = byId("board");
  const pixels = Math.max(1, Math.min(board.clientWidth, board.clientHeight));
  board.innerHTML = boardSvg(search, view.show(position), pixels);
  keepInAddress();
  // Not `disabled`, which would take the focus away, and the keys with it.
  ["first", "back"].forEach((id) => (byId(id).ariaDisabled = position === view.first));
  ["next", "last"].forEach((id) => (byId(id).ariaDisabled = position === steps.length));
}

function setPlaying(playing) {
  clearInterval(timer);
  const frames = Math.min(Number(speed.value), MAX_FRAMES_PER_SECOND);
  timer = playing ? setInterval(() => advance(Number(speed.value) / frames), 1000 / frames) : null;
  byId("play").textContent = playing ? "Pause" : "Play";
  byId("caption").ariaLive = playing ? "off" : "polite";
}

function advance(stride) {
  show(position + stride);
  if (position === steps.length) {
    setPlaying(false);
  }
}

function goTo(wanted) {
  setPlaying(false);
  show(wanted);
}

function togglePlaying() {
  if (timer === null && position === steps.length) {
    show(view.first);
  }
  setPlaying(timer === null);
}

function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
  setPlaying(timer !== null);
}

const BUTTONS = {
  first: () => goTo(view.first),
  back: () => goTo(position - 1),
  play: togglePlaying,
  next: () => goTo(position + 1),
  last: () => goTo(steps.length),
};
// A presenter's remote control sends Page Up and Page Down.
const KEYS = {
  Home: BUTTONS.first,
  ArrowLeft: BUTTONS.back,
  PageUp: BUTTONS.back,
  " ": BUTTONS.play,
  ArrowRight: BUTTONS.next,
  PageDown: BUTTONS.next,
  End: BUTTONS.last,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
};

function onKey(event) {
  const pressesAControl = event.key === " " && event.target.matches("button, select");
  if (Object.hasOwn(KEYS, event.key) && !pressesAControl && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    KEYS[event.key]();
  }
}

const goToAddress = () => goTo(parseInt(location.hash.slice(1), 10) || view.first);

Object.entries(BUTTONS).forEach(([id, action]) => byId(id).addEventListener("click", action));
Object.assign(slider, { min: view.first, max: steps.length });
slider.addEventListener("input", () => goTo(Number(slider.value)));
speed.addEventListener("change", () => changeSpeed(0));
addEventListener("keydown", onKey);
addEventListener("resize", () => show(position));
addEventListener("hashchange", goToAddress);
byId("legend").textContent = view.legend;
goToAddress();
