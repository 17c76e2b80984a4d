// Saving and closing. JupyterLab's autosave can begin at any moment, and raises an error dialog if
// it meets another save, or the closing of its document. So these take turns.

import { documents } from "./tabs.js";
import { newQueue } from "./turns.js";

const queues = new WeakMap();
const saveChanges = ({ context }) => context.model.dirty && context.save();

/** From now on, every save of this document waits for its turn. Return the queue. */
export function saveInTurn(context) {
  if (!queues.has(context)) {
    const [inTurn, save] = [newQueue(), context.save.bind(context)];
    context.save = () => inTurn(() => context.isDisposed || save());
    queues.set(context, inTurn);
  }
  return queues.get(context);
}

export const saveAll = () => Promise.all(documents().map(saveChanges));

export async function close(path) {
  for (const widget of documents().filter(({ context }) => context.path === path)) {
    const inTurn = saveInTurn(widget.context);
    await saveChanges(widget);
    await widget.context.sessionContext.shutdown();
    await inTurn(() => widget.dispose());
  }
}
