// A learner's files, which JupyterLite keeps in the browser's storage.

const RECORD_TYPE = "application/vnd.labutils.progress+json";
const contents = () => jupyterapp.serviceManager.contents;
const nameOf = (path) => path.split("/").pop();
const workPath = (path) => path.replace(/([^/]*)\.ipynb$/, ".$1.work.json");
const isNotebook = (path) => path.endsWith(".ipynb");
const exists = (path) => contents().get(path).then(() => true, () => false);

export const open = (path) => jupyterapp.commands.execute("docmanager:open", { path });

async function readWork(path) {
  const file = contents().get(workPath(path), { content: true, format: "json" });
  return file.then(({ content }) => content, () => undefined);
}

function writeWork(path, work) {
  const content = JSON.stringify({ ...work, notebook: nameOf(path) });
  return contents().save(workPath(path), { type: "file", format: "text", content });
}

/** Download the notebook with its work file inside it, so that one file carries everything. */
export async function download({ context }) {
  const notebook = context.model.toJSON();
  notebook.metadata.labutils = { ...notebook.metadata.labutils, work: await readWork(context.path) };
  const link = document.createElement("a");
  const file = new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
  Object.assign(link, { href: URL.createObjectURL(file), download: nameOf(context.path) }).click();
}

/** Put back the work file that a downloaded notebook carries. */
export async function unpackWork({ context }) {
  const { work: carried, ...rest } = context.model.getMetadata("labutils") ?? {};
  if (!carried?.work) return;
  const outputs = context.model.toJSON().cells.flatMap((cell) => cell.outputs ?? []);
  // It was worked in elsewhere after the download. With no serial, Python goes by the outputs.
  if (outputs.some(({ data }) => data?.[RECORD_TYPE]?.serial > carried.work.serial)) {
    delete carried.work.serial;
  }
  await writeWork(context.path, carried);
  context.model.setMetadata("labutils", rest);
  await context.save();
}

/** Add a file from the learner's computer. Return the new name of one that was in its way. */
export async function add(file, folder) {
  const path = folder + file.name;
  const model = isNotebook(path) ? await asNotebook(file) : await asBytes(file);
  const earlier = (await exists(path)) ? await setAside(path) : null;
  if (earlier && isNotebook(path)) await contents().delete(workPath(path));
  await contents().save(path, model);
  if (isNotebook(path)) await open(path);
  return earlier;
}

async function asNotebook(file) {
  const content = await new Response(file).json().catch(() => null);
  if (!Array.isArray(content?.cells)) throw new Error(`${file.name} cannot be read as a notebook.`);
  return { type: "notebook", format: "json", content };
}

async function asBytes(file) {
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(file));
  return { type: "file", format: "base64", content: reader.result.split("base64,")[1] ?? "" };
}

/** Close a file, and give it and a copy of its work a new name. The site's own then shows again. */
export async function setAside(path) {
  for (const widget of [...jupyterapp.shell.widgets("main")]) {
    if (widget.context?.path !== path) continue;
    await widget.context.save();
    await widget.context.sessionContext.shutdown();
    widget.dispose();
  }
  const numbered = (n) => path.replace(/(\.[^./]*)?$/, ` (earlier${n > 1 ? ` ${n}` : ""})$1`);
  let number = 1;
  while (await exists(numbered(number))) number += 1;
  const work = isNotebook(path) && (await readWork(path));
  await contents().rename(path, numbered(number));
  if (work) await writeWork(numbered(number), work);
  return nameOf(numbered(number));
}

/** Say whether the site has another edition of this lesson than the one that the learner has. */
export async function hasNewEdition({ context }) {
  const folder = context.path.replace(/[^/]*$/, "");
  const address = (path) => `../${path.split("/").map(encodeURIComponent).join("/")}`;
  const read = (path) => fetch(address(path)).then((reply) => reply.json()).catch(() => null);
  const listed = await read(`api/contents/${folder}all.json`);
  if (!listed?.content.some(({ path }) => path === context.path)) return false;
  const edition = (await read(`files/${context.path}`))?.metadata.labutils.edition;
  return Boolean(edition) && edition !== context.model.getMetadata("labutils")?.edition;
}
