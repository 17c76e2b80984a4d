// The bar above a lesson: it says whether Python is ready, and moves work in and out.

import { add, download, folderOf, hasNewEdition, renew } from "./files.js";
import { saveAll, saveInTurn } from "./saving.js";
import { documents, focusIfInFront, inFront } from "./tabs.js";
import { changeWork, followFiles, unpackWork, workOf } from "./work.js";

const WORDS = {
  loading: "Python is loading. You can read while you wait.",
  slow: "Python is loading. A first visit can take minutes. If this stays, check the network, and reload.",
  ready: "Your work is saved in this browser only. Download it to keep it or hand it in.",
  noFiles:
    "Your work is saved in this browser only. Python cannot read files that you add: " +
    "for that, reload the page at an https address, in a window that is not private.",
  notLoaded: "A part of Python did not arrive. Check the network, and reload the page.",
  notKept: "This browser could not save your last change. Download the lesson, and free some space.",
};
const SLOW_MS = 60_000;

document.body.prepend(document.getElementById("course-bar-parts").content);
const bar = document.getElementById("course-bar");
const part = (selector) => bar.querySelector(selector);
const lessons = new WeakMap(); // what is known of each open notebook
let news = "";

function current() {
  const widget = inFront();
  return lessons.has(widget) ? widget : null;
}

function show() {
  const lesson = lessons.get(current());
  let [state, words] = ["ready", news || WORDS.ready];
  if (lesson?.loadingSince) {
    const waiting = Date.now() - lesson.loadingSince < SLOW_MS ? WORDS.loading : WORDS.slow;
    [state, words] = ["loading", `${news} ${waiting}`];
  } else if (lesson?.trouble) {
    [state, words] = ["trouble", lesson.trouble];
  }
  bar.dataset.state = state;
  part("[role=status]").textContent = words;
  part("#course-download").disabled = !lesson;
  part("#course-renew").hidden = !lesson?.hasNewEdition;
}

/** Also put the lesson in the address, so that a reload opens it again. */
function showLesson() {
  show();
  const path = current()?.context.path;
  if (path) history.replaceState(null, "", `?path=${encodeURIComponent(path)}`);
}

/** Give a new kernel its notebook's name and work. Its answer ends the wait. */
async function greet(panel) {
  const [kernel, lesson] = [panel.sessionContext.session?.kernel, lessons.get(panel)];
  if (kernel?.connectionStatus !== "connected") return;
  lesson.loadingSince ||= Date.now();
  setTimeout(show, SLOW_MS);
  show();
  kernel.registerCommTarget("labutils-work", (comm) => {
    comm.onMsg = ({ content }) => keep(panel, JSON.parse(content.data.changes));
  });
  const known = [panel.context.path, JSON.stringify(lesson.work)];
  const module = '__import__("labutils.commands.site.kernel", fromlist=["meet"])';
  const code = `${module}.meet(*${JSON.stringify(known)})`;
  const request = kernel.requestExecute({ code, silent: true, store_history: false });
  const reply = await request.done.catch(() => null);
  if (!reply) return; // the kernel was stopped while it loaded
  if (reply.metadata.cause === "interrupt") return greet(panel);
  lesson.loadingSince = null;
  lesson.trouble = troubleAtStart(reply.content.status);
  show();
}

function troubleAtStart(status) {
  if (status !== "ok") return WORDS.notLoaded;
  return navigator.serviceWorker?.controller ? "" : WORDS.noFiles;
}

function keep(panel, changes) {
  const lesson = lessons.get(panel);
  Object.assign(lesson.work, changes);
  changeWork(panel.context.path, changes).catch(() => {
    lesson.trouble = WORDS.notKept;
    show();
  });
}

function followAll() {
  for (const widget of documents()) {
    saveInTurn(widget.context);
    if (widget.sessionContext && !lessons.has(widget)) follow(widget);
  }
}

async function follow(panel) {
  const lesson = { loadingSince: Date.now() };
  lessons.set(panel, lesson);
  focusIfInFront(panel);
  showLesson();
  await panel.context.ready;
  await unpackWork(panel.context);
  lesson.work = await workOf(panel.context.path);
  panel.sessionContext.connectionStatusChanged.connect(() => greet(panel));
  panel.sessionContext.kernelChanged.connect(() => greet(panel));
  greet(panel);
  lesson.hasNewEdition = await hasNewEdition(panel);
  show();
}

/** Do what a button is for, and show the sentence that it returns, or its error. */
async function act(action) {
  try {
    news = (await action()) ?? "";
  } catch (error) {
    news = `That did not work. ${error.message}`;
  }
  show();
}

async function openNewEdition(button) {
  const { path } = current().context;
  button.disabled = true; // or a double-click sets the lesson aside twice
  const earlier = await renew(path).finally(() => (button.disabled = false));
  return `This is the new edition. Your code and notes are in “${earlier}”, in the file list.`;
}

async function addFiles(input) {
  const folder = folderOf(current()?.context.path ?? "");
  const files = [...input.files];
  input.value = ""; // so that the same file can be chosen again
  const sentences = [];
  for (const file of files) {
    const earlier = await add(file, folder);
    sentences.push(`“${file.name}” is added, in this browser only.`);
    if (earlier) sentences.push(`The one that was here is now “${earlier}”.`);
  }
  return sentences.join(" ");
}

async function leave(event) {
  event.preventDefault();
  await saveAll();
  location.href = event.target.href;
}

function turnToLesson() {
  news = "";
  followAll();
  showLesson();
}

/** Give a small screen to the lesson. JupyterLite opens the file list at a time of its own. */
async function makeRoom() {
  const collapse = () => shell.leftCollapsed || shell.collapseLeft();
  shell.layoutModified.connect(collapse);
  for (const use of ["pointerdown", "keydown"]) {
    addEventListener(use, () => shell.layoutModified.disconnect(collapse), { capture: true });
  }
  shell.currentChanged.connect(collapse);
  await jupyterapp.restored;
  collapse();
  if (shell.isSideTabBarVisible("right")) shell.toggleSideTabBarVisibility("right");
}

while (!window.jupyterapp) await new Promise((resolve) => setTimeout(resolve, 50));
const { shell } = jupyterapp;
followFiles();
part("a").onclick = leave;
part("#course-renew").onclick = ({ target }) => act(() => openNewEdition(target));
part("#course-download").onclick = () => act(() => download(current()));
part("#course-add").onclick = () => part("input").click();
part("input").onchange = ({ target }) => act(() => addFiles(target));
new ResizeObserver(() => shell.fit()).observe(bar);
shell.layoutModified.connect(followAll);
shell.currentChanged.connect(turnToLesson);
turnToLesson();
if (innerWidth < 1100) makeRoom();
