// Shows what Python sends, and reports what the learner does. It holds no state of an explorer.

import { Painter } from "./paint.js";

const MOST_UNANSWERED = 3; // with fewer, the waits on the websocket add up to 20 frames a second
const TREMOR_PX = { mouse: 3, touch: 8 };
const [DOUBLE_MS, HOLD_MS, RESIZE_MS, SILENCE_MS] = [400, 550, 100, 1500];

/** Sends events. Of those that come in streams, only the newest waits for its turn. */
class Line {
  id = Math.random();
  sent = 0;
  answered = 0;
  gesture = 0; // events with the same number are one step for Undo

  constructor(model, root) {
    Object.assign(this, { model, root });
  }

  get quiet() {
    return this.sent === this.answered;
  }

  send(event) {
    const waiting = this.waiting;
    this.waiting = null;
    if (waiting && waiting.kind !== "hover") this.send(waiting);
    clearTimeout(this.rest);
    this.silence ??= setTimeout(() => this.giveUp(), SILENCE_MS);
    this.model.send({ gesture: [this.id, this.gesture], ...event, serial: [this.id, ++this.sent] });
  }

  begin(event) {
    this.gesture++;
    if (event) this.send(event);
  }

  stream(event) {
    this.waiting = { gesture: [this.id, this.gesture], ...event };
    this.flush();
  }

  flush() {
    const event = this.waiting;
    if (!event || this.sent - this.answered >= (event.kind === "hover" ? 1 : MOST_UNANSWERED))
      return;
    this.waiting = null;
    this.send(event);
  }

  hear([id, serial]) {
    clearTimeout(this.silence);
    this.silence = null;
    this.root.classList.toggle("labutils-silent", false);
    if (id === this.id) this.answered = Math.max(this.answered, serial);
    if (!this.quiet) this.silence = setTimeout(() => this.giveUp(), SILENCE_MS);
    this.flush();
  }

  /** The kernel is busy or gone, or an answer was lost. Either way, stop waiting for it. */
  giveUp() {
    this.hear([this.id, this.sent]);
    this.root.classList.toggle("labutils-silent", this.gesture > 0);
  }

  /** Once all is calm, Python renews the still picture that is saved with the notebook. */
  restSoon() {
    clearTimeout(this.rest);
    const rest = () => this.root.matches(":active") || this.model.send({ kind: "rest" });
    this.rest = setTimeout(rest, SILENCE_MS);
  }
}

function reportPointer(figure, line) {
  const canvas = figure.querySelector("canvas");
  let press, last, holding, box;
  const deviceOf = (event) => (event.pointerType === "touch" ? "touch" : "mouse");
  const report = (kind, event) => {
    if (!press || !box) box = canvas.getBoundingClientRect(); // asking makes the page lay itself out
    const { left, bottom, width, height } = box;
    const at = [(event.clientX - left) / width, (bottom - event.clientY) / height];
    return { kind, at, width, device: deviceOf(event) };
  };
  const near = (event, other, factor = 1) =>
    Math.hypot(event.clientX - other.clientX, event.clientY - other.clientY) <
    factor * TREMOR_PX[deviceOf(event)];

  figure.onpointerdown = (event) => {
    const zone = event.target.dataset.zone;
    if (!zone || !event.isPrimary || ![0, 2].includes(event.button)) return;
    const kind = event.button === 2 || event.shiftKey ? "remove" : "press";
    const again =
      kind === last?.kind &&
      event.timeStamp - last.event.timeStamp < DOUBLE_MS &&
      near(event, last.event, 2);
    if (!again) line.begin();
    line.send({ ...report(kind, event), zone: Number(zone), again });
    press = last = { kind, event };
    figure.setPointerCapture(event.pointerId);
    if (event.pointerType !== "mouse") {
      holding = setTimeout(() => line.send({ kind: "hold" }), HOLD_MS);
    }
  };
  figure.onpointermove = (event) => {
    if (!press) {
      if (event.pointerType !== "touch") line.stream(report("hover", event));
    } else if (event.isPrimary && !(last && near(event, press.event))) {
      last = null;
      clearTimeout(holding);
      line.stream(report("move", event));
    }
  };
  figure.onpointerup = figure.onpointercancel = (event) => {
    if (!press || !event.isPrimary) return;
    press = null;
    clearTimeout(holding);
    line.send({ kind: "release" });
    if (event.type === "pointerup") line.stream(report("hover", event));
  };
  figure.addEventListener("wheel", () => (box = null), { passive: true });
  figure.oncontextmenu = (event) => {
    if (!press && !event.target.dataset.zone && event.target !== figure) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // To JupyterLab, a shift-click selects cells.
  figure.onmousedown = (event) => {
    if (press && event.shiftKey) event.stopPropagation();
  };
}

function reportKeys(root, figure, line) {
  root.onkeydown = (event) => {
    const { key, shiftKey: shift } = event;
    const command = event.ctrlKey || event.metaKey;
    if (key === "Escape") return root.closest(".jp-Cell")?.focus();
    if (command && key.toLowerCase() === "z" && event.target.type !== "text") {
      line.begin({ kind: "act", part: shift ? "redo" : "undo" });
      event.preventDefault();
    } else if (command || event.altKey || key === "Tab" || (shift && key === "Enter")) {
      return;
    } else {
      if (!event.repeat) line.begin();
      if (event.target === figure && /^(Arrow.*|Delete|Backspace|.)$/.test(key)) {
        line[event.repeat ? "stream" : "send"]({ kind: "key", key, shift });
        event.preventDefault();
      }
    }
    event.stopPropagation(); // to the notebook, a stray x would cut the whole cell
  };
}

function reportControls(root, line) {
  const act = (kind, { dataset, value }) => ({ kind, part: dataset.part, value });
  root.addEventListener("pointerdown", (event) => {
    root.dataset.device = event.pointerType === "touch" ? "touch" : "mouse";
    if (event.target.type === "range") line.begin();
  });
  root.onclick = ({ target }) => {
    if (target.matches("button")) line.begin(act("act", target));
  };
  root.oninput = ({ target }) => {
    target.editing = true;
    if (target.type === "range") line.stream(act("slide", target));
  };
  root.onchange = ({ target }) => {
    target.editing = false;
    if (target.type === "range") line.send({ kind: "release" });
    else line.begin(act("act", target));
  };
  // No change is reported when a handle or a text ends where it began.
  root.addEventListener("focusout", ({ target }) => (target.editing = false));
  root.addEventListener(
    "pointerup",
    ({ target }) => target.type === "range" && root.onchange({ target }),
  );
}

/** Report the room for the figure now, and whenever it changes. Return a way to stop. */
function reportRoom(root, line) {
  const [room, hint, controls, readout] = ["room", "hint", "controls", "readout"].map((name) =>
    root.querySelector(`.labutils-${name}`),
  );
  let reported, timer;
  const measure = () => {
    if (!room.clientWidth) return;
    const { fontSize, backgroundColor } = getComputedStyle(root);
    const zoom = parseFloat(fontSize) / 14;
    const stacked = readout.offsetLeft <= room.offsetLeft;
    const around = hint.offsetHeight + controls.offsetHeight + zoom * (stacked ? 150 : 30);
    const inView = (root.closest(".jp-WindowedPanel-outer") ?? document.documentElement)
      .clientHeight;
    const height = Math.floor((inView - around) / 20) * 20;
    const paper = backgroundColor
      .match(/[\d.]+/g)
      .slice(0, 3)
      .map((part) => part / 255);
    const now = { width: room.clientWidth - 1, height, ratio: devicePixelRatio, zoom, paper };
    if (JSON.stringify(now) !== reported) line.send({ kind: "room", room: now });
    reported = JSON.stringify(now);
  };
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(measure, reported ? RESIZE_MS : 0);
  };
  const sizes = new ResizeObserver(soon);
  sizes.observe(root);
  // JupyterLab names a new theme on the body, and takes its splash away once that has loaded.
  const themes = new MutationObserver(soon);
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-name"], childList: true });
  addEventListener("resize", soon);
  return () => {
    sizes.disconnect();
    themes.disconnect();
    removeEventListener("resize", soon);
  };
}

/** If only the words differ, change only them: new elements make JupyterLab restyle its page. */
function write(part, html) {
  const markup = html.replace(/>[^<]+/g, ">…");
  if (markup !== part.markup) return Object.assign(part, { innerHTML: html, markup });
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const [old, fresh] = [part, template.content].map((root) =>
    document.createTreeWalker(root, NodeFilter.SHOW_TEXT),
  );
  while (old.nextNode() && fresh.nextNode()) {
    if (old.currentNode.data !== fresh.currentNode.data)
      old.currentNode.data = fresh.currentNode.data;
  }
}

/** If this module took over 2 s to load, anywidget drops every message for the widget. Undo that. */
async function keepListening(model) {
  const next = (name) => new Promise((heard) => model.on(`change:${name}`, heard));
  const changed = next("seen"); // anywidget gives us a proxy, but an event names the widget itself
  model.set("seen", Math.random());
  const widget = await changed;
  widget.comm?.on_msg(model.get("layout")._handle_comm_msg.bind(widget)); // as ipywidgets hears
  if (!model.get("backdrop").json) {
    widget.comm.send({ method: "request_state" });
    await next("backdrop");
  }
  return widget;
}

async function render({ model, el }) {
  const widget = await keepListening(model);
  // ipywidgets marks its own views so when their kernel has gone, and then the still shows.
  const mark = () => el.classList.toggle("jupyter-widgets-disconnected", !widget.comm_live);
  model.on("comm_live_update", mark);
  el.classList.add(...model.get("_dom_classes")); // they may have come only now
  const root = el.appendChild(document.createElement("div"));
  root.className = "labutils tex2jax_ignore mathjax_ignore";
  root.dataset.device = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
  root.innerHTML = model.get("html");
  const figure = root.querySelector(".labutils-figure");
  const parts = Object.fromEntries(
    [...root.querySelectorAll("[data-part]")].map((part) => [part.dataset.part, part]),
  );
  const [line, painter] = [new Line(model, root), new Painter(root.querySelector("canvas"))];
  let backdrop, frame, tick;
  let shown = {};

  const show = () => {
    const reply = model.get("reply");
    if (backdrop !== model.get("backdrop")) {
      painter.setBackdrop((backdrop = model.get("backdrop")));
      frame = null;
    }
    if (frame !== model.get("frame")) painter.paint((frame = model.get("frame")));
    line.hear(reply.serial ?? []);
    for (const [name, properties] of Object.entries(reply.parts)) {
      const part = parts[name];
      for (const [key, value] of Object.entries(properties)) {
        // An old answer must not pull a handle from under the finger, or undo what is being typed.
        const due = key === "value" ? line.quiet && !part.editing : value !== shown[name]?.[key];
        if (due && key === "innerHTML") write(part, value);
        else if (due && part[key] !== value) part[key] = value;
      }
    }
    shown = reply.parts;
    if (reply.stillIsOld) line.restSoon();
    clearTimeout(tick);
    for (const [name, { tickMs }] of Object.entries(reply.parts)) {
      const send = () => line.send({ kind: "act", part: `${name} tick` });
      if (tickMs && reply.serial?.[0] === line.id) tick = setTimeout(send, tickMs);
    }
  };

  show();
  model.on("change:reply", show);
  // In WebKit, a canvas that was hidden comes back blank until it is painted again.
  new IntersectionObserver(() => painter.paint(frame)).observe(figure);
  reportPointer(figure, line);
  reportKeys(root, figure, line);
  reportControls(root, line);
  return reportRoom(root, line);
}

export default { render };
