// A learner's files, which JupyterLite keeps in the browser's storage.

import { close } from "./saving.js";
import { changeWork, workOf } from "./work.js";

const contents = () => jupyterapp.serviceManager.contents;
const nameOf = (path) => path.split("/").pop();
const exists = (path) =>
  contents()
    .get(path)
    .then(Boolean, () => false);

const isNotebook = (path) => path.endsWith(".ipynb");
export const folderOf = (path) => path.replace(/[^/]*$/, "");
const open = (path) => jupyterapp.commands.execute("docmanager:open", { path });

/** Download the notebook with its work inside it, so that one file carries everything. */
export async function download({ context }) {
  const notebook = context.model.toJSON();
  notebook.metadata.labutils = { ...notebook.metadata.labutils, work: await workOf(context.path) };
  const link = document.createElement("a");
  const file = new Blob([JSON.stringify(notebook, null, 1)], { type: "application/x-ipynb+json" });
  Object.assign(link, { href: URL.createObjectURL(file), download: nameOf(context.path) }).click();
}

/** Add a file from the learner's computer. Return the new name of one that was in its way. */
export async function add(file, folder) {
  const path = folder + file.name;
  const model = isNotebook(path) ? await asNotebook(file) : await asBytes(file);
  await close(path);
  const earlier = (await holdsWork(path)) ? await setAside(path) : null;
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
  reader.readAsDataURL(file);
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }));
  return { type: "file", format: "base64", content: reader.result.split("base64,")[1] ?? "" };
}

/** Open the site's edition of a lesson, with the same work. Return the learner's copy's new name. */
export async function renew(path) {
  await close(path);
  const earlier = await setAside(path);
  await changeWork(path, await workOf(earlier));
  await open(path);
  return earlier;
}

export async function hasNewEdition({ context }) {
  const edition = (await published(context.path))?.metadata?.labutils?.edition;
  return Boolean(edition) && edition !== context.model.getMetadata("labutils")?.edition;
}

/** Say whether anything would be lost if another file took this one's place. */
async function holdsWork(path) {
  if (!(await exists(path))) return false;
  const original = isNotebook(path) && (await published(path));
  if (!original || Object.keys(await workOf(path)).length) return true;
  const { content } = await contents().get(path, { content: true, format: "json" });
  const written = ({ cells }) => cells.map(({ source }) => [source].flat().join("")).join("\0");
  return written(content) !== written(original);
}

/** Give a file a free name, and return it. The site's own file, if any, then shows again. */
async function setAside(path) {
  const numbered = (n) => path.replace(/(\.[^./]*)?$/, ` (earlier${n > 1 ? ` ${n}` : ""})$1`);
  let number = 1;
  while (await exists(numbered(number))) number += 1;
  await contents().rename(path, numbered(number));
  return numbered(number);
}

/** Return the site's own notebook of this name, or null. */
async function published(path) {
  const address = `../files/${path.split("/").map(encodeURIComponent).join("/")}`;
  return fetch(address)
    .then((reply) => reply.json())
    .catch(() => null);
}
