// The bar above a lesson: it says whether Python is ready, and moves work in and out.

import { add, download, hasNewEdition, open, setAside, unpackWork } from "./files.js";

const WORDS = {
  loading: "Python is loading. You can read while you wait.",
  slow: "Python is still loading. The first visit downloads about 40 MB. If this stays, check the network and reload.",
  ready: "Your work is saved in this browser only. Download it to keep it or hand it in.",
  noFiles:
    "Python cannot reach your files here, so it cannot read your data or keep changes to explorers. " +
    "Reload the page. It needs an https address, and a window that is not private.",
};
const SLOW_MS = 60_000;

document.body.prepend(document.getElementById("course-bar-parts").content);
const bar = document.getElementById("course-bar");
const part = (selector) => bar.querySelector(selector);
const lessons = new WeakMap(); // what is known of each open notebook
let news = "";

function current() {
  const widget = window.jupyterapp?.shell.currentWidget;
  return lessons.has(widget) ? widget : null;
}

function show() {
  const lesson = lessons.get(current());
  let [state, words] = ["ready", news || WORDS.ready];
  if (lesson?.loadingSince) {
    const waiting = Date.now() - lesson.loadingSince < SLOW_MS ? WORDS.loading : WORDS.slow;
    [state, words] = ["loading", `${news} ${waiting}`];
  } else if (lesson && !navigator.serviceWorker?.controller) {
    [state, words] = ["trouble", WORDS.noFiles];
  }
  bar.dataset.state = state;
  part("[role=status]").textContent = words;
  part("#course-download").disabled = !lesson;
  part("#course-renew").hidden = !lesson?.hasNewEdition;
}

/** Tell a new kernel its notebook's name, as a Jupyter server does. Its answer ends the wait. */
async function greet(panel) {
  const kernel = panel.sessionContext.session?.kernel;
  if (kernel?.connectionStatus !== "connected") return;
  const lesson = lessons.get(panel);
  lesson.loadingSince ||= Date.now();
  setTimeout(show, SLOW_MS);
  show();
  const name = JSON.stringify(panel.context.path);
  const code = `__import__("os").environ["JPY_SESSION_NAME"] = ${name}`;
  try {
    await kernel.requestExecute({ code, silent: true, store_history: false }).done;
  } catch {
    return; // the kernel was stopped while it loaded
  }
  lesson.loadingSince = null;
  show();
}

async function follow(panel) {
  if (!panel?.context?.path.endsWith(".ipynb") || !panel.sessionContext || lessons.has(panel)) return;
  lessons.set(panel, { loadingSince: Date.now() });
  for (const change of ["connectionStatusChanged", "kernelChanged", "propertyChanged"]) {
    panel.sessionContext[change].connect(() => greet(panel));
  }
  greet(panel);
  await panel.context.ready;
  await unpackWork(panel);
  lessons.get(panel).hasNewEdition = await hasNewEdition(panel);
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

async function renew() {
  const { path } = current().context;
  const earlier = await setAside(path);
  await open(path);
  return `This is the new edition. Your code and notes are in “${earlier}”, in the file list.`;
}

async function addFiles(input) {
  const folder = current()?.context.path.replace(/[^/]*$/, "") ?? "";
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
  const unsaved = [...jupyterapp.shell.widgets("main")].filter((each) => each.context?.model.dirty);
  await Promise.all(unsaved.map(({ context }) => context.save()));
  location.href = event.target.href;
}

while (!window.jupyterapp) await new Promise((resolve) => setTimeout(resolve, 50));
const { shell } = jupyterapp;
part("a").onclick = leave;
part("#course-renew").onclick = () => act(renew);
part("#course-download").onclick = () => act(() => download(current()));
part("#course-add").onclick = () => part("input").click();
part("input").onchange = ({ target }) => act(() => addFiles(target));
new ResizeObserver(() => shell.fit()).observe(bar);
shell.currentChanged.connect(() => {
  news = "";
  follow(shell.currentWidget);
  show();
});
follow(shell.currentWidget);
show();

await jupyterapp.restored;
if (matchMedia("(max-width: 760px)").matches) shell.mode = "single-document";
if (matchMedia("(max-width: 1100px)").matches) shell.collapseLeft();
