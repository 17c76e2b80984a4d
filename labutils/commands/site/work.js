// What Python keeps for a notebook: a hidden file beside it, in the browser's storage.

import { newQueue } from "./turns.js";

const RECORD_TYPE = "application/vnd.labutils.progress+json";
const contents = () => jupyterapp.serviceManager.contents;
const hidden = (notebook) => notebook.replace(/[^/]*$/, ".$&.kept");
const inTurn = newQueue(); // so that no change overtakes another

function read(notebook) {
  const file = contents().get(hidden(notebook), { content: true });
  return file.then(({ content }) => JSON.parse(content)).catch(() => ({}));
}

function write(notebook, work) {
  const content = JSON.stringify(work);
  return contents().save(hidden(notebook), { type: "file", format: "text", content });
}

export const workOf = (notebook) => inTurn(() => read(notebook));

/** Read first, since another window may have changed other items. */
export const changeWork = (notebook, changes) =>
  inTurn(async () => write(notebook, { ...(await read(notebook)), ...changes }));

/** Let the work follow a notebook that is renamed, and go with one that is deleted. */
export function followFiles() {
  contents().fileChanged.connect((_, { type, oldValue, newValue }) => {
    if (!oldValue?.path?.endsWith(".ipynb")) return;
    inTurn(async () => {
      const work = await read(oldValue.path);
      if (!Object.keys(work).length) return;
      if (type === "rename") await write(newValue.path, work);
      await contents().delete(hidden(oldValue.path));
    });
  });
}

/** Take out the work that a downloaded notebook carries. */
export async function unpackWork(context) {
  const { work, ...rest } = context.model.getMetadata("labutils") ?? {};
  if (!work) return;
  const outputs = context.model.toJSON().cells.flatMap((cell) => cell.outputs ?? []);
  // It was worked in elsewhere after the download. With no serial, Python goes by the outputs.
  if (outputs.some(({ data }) => data?.[RECORD_TYPE]?.serial > work.serial)) delete work.serial;
  await inTurn(() => write(context.path, work));
  context.model.setMetadata("labutils", rest);
  await context.save();
}
