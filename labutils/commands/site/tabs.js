// The open documents. JupyterLab goes by the focus, but a lesson can be on show without it.

const isShown = (widget) => widget && !widget.isHidden;

export const documents = () =>
  [...jupyterapp.shell.widgets("main")].filter(({ context }) => context);

/** Return the tab that the learner is looking at. */
export function inFront() {
  const focused = jupyterapp.shell.currentWidget;
  return isShown(focused) ? focused : documents().find(isShown);
}

/** JupyterLab hides for a frame as its theme arrives. A tab that opens then misses its focus. */
export async function focusIfInFront(widget) {
  const { shell } = jupyterapp;
  await widget.revealed;
  while (shell.isHidden) await new Promise((resolve) => requestAnimationFrame(resolve));
  if (widget === inFront() && widget !== shell.currentWidget) widget.activate();
}
