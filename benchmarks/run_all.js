// Times Run All, up to the last cell's end or the last picture, whichever is later.
(() => {
  const QUIET_MS = 1000, PATIENCE_MS = 120000;
  let latest = 0;
  const note = () => { latest = performance.now() };

  const prototype = CanvasRenderingContext2D.prototype, drawImage = prototype.drawImage;
  prototype.drawImage = function (...args) {
    drawImage.apply(this, args);
    if (this.canvas.isConnected) note();
  };
  document.addEventListener('load', ({target}) => target.closest('.jp-OutputArea') && note(), true);

  const all = selector => [...document.querySelectorAll(`.jp-OutputArea ${selector}`)];
  const painted = canvas => canvas?.width && canvas.getContext('2d').getImageData(0, 0, 1, 1).data[3];
  const finished = () =>
    performance.now() - latest > QUIET_MS &&
    all('img[src]').every(image => image.complete) &&
    all('.jupyter-matplotlib').every(figure => painted(figure.querySelector('canvas'))) &&
    all('.labutils canvas').every(painted) &&
    all('.jp-OutputArea-output').every(output => output.textContent !== 'Loading widget...');

  window.timeRunAll = async () => {
    const start = performance.now();
    await jupyterapp.commands.execute('notebook:run-all-cells');
    note();
    while (!finished()) {
      if (performance.now() - start > PATIENCE_MS) throw new Error('A picture never came');
      await new Promise(wake => setTimeout(wake, 200));
    }
    return latest - start;
  };
})();
