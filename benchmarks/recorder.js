// Notes each paint of a canvas and each act of the hand. It runs before the page's own scripts.
// Snapshots are compared only afterwards, so that comparing never delays a frame.
(() => {
  const TICK_MS = 16;
  const LOSSY = 64; // a smaller change of a color value could be an encoding's noise
  let paints = [], presses = [], lastMove = 0, lastPaint = 0, shown = null;

  // Both ipympl and the explorers begin a picture by clearing or covering the canvas.
  let painting = false;
  for (const name of ['clearRect', 'drawImage']) {
    const original = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...args) {
      original.apply(this, args);
      if (painting || !this.canvas.isConnected || !this.canvas.width || !this.canvas.height) return;
      painting = true;
      queueMicrotask(() => {
        const snapshot = createImageBitmap(this.canvas); // which waits until all is drawn
        paints.push({time: lastPaint = performance.now(), snapshot});
        painting = false;
      });
    };
  }
  // bqplot draws SVG. It counts as soon as its curve is set, before the browser has painted that.
  new MutationObserver(changes => {
    if (changes.some(({target}) => target.matches('path.line')))
      paints.push({time: lastPaint = performance.now()});
  }).observe(document, {subtree: true, attributeFilter: ['d']});
  for (const name of ['pointerdown', 'keydown'])
    addEventListener(name, event => presses.push(event.timeStamp), true);
  // bqplot adds its point on the release.
  addEventListener('pointerup', ({target, timeStamp}) => {
    if (target.closest('.bqplot')) presses[presses.length - 1] = timeStamp;
  }, true);
  addEventListener('mousemove', event => { lastMove = event.timeStamp }, true);

  const sleep = ms => new Promise(wake => setTimeout(wake, ms));

  async function pixelsOf({snapshot}) {
    if (!snapshot) return null;
    const image = await snapshot, {width, height} = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  }

  // Counts the color values that differ, and stops once it has `enough`.
  function distance(a, b, enough = Infinity) {
    if (!a || !b) return enough;
    const wholeA = new Uint32Array(a.buffer), wholeB = new Uint32Array(b.buffer);
    let count = 0;
    for (let pixel = 0; pixel < wholeA.length && count < enough; pixel++) {
      if (wholeA[pixel] === wholeB[pixel]) continue;
      for (let i = 4 * pixel; i < 4 * pixel + 4; i++) count += Math.abs(a[i] - b[i]) > LOSSY;
    }
    return count;
  }

  window.recorder = {
    // Starts again from the picture on show, and returns how many paints it dropped.
    async restart() {
      const dropped = paints;
      paints = [], presses = [];
      if (dropped.length) shown = await pixelsOf(dropped.at(-1));
      for (const {snapshot} of dropped) (await snapshot)?.close();
      return dropped.length;
    },

    // Waits for a paint after the last press, but not forever.
    async answer(patienceMs) {
      const pressed = presses.at(-1);
      while (lastPaint < pressed && performance.now() < pressed + patienceMs) await sleep(40);
    },

    // Waits until nothing has been painted, pressed or moved for this long.
    async quiet(ms) {
      const left = () => Math.max(lastPaint, lastMove, presses.at(-1) ?? 0) + ms - performance.now();
      while (left() > 0) await sleep(left());
    },

    // For each press, the time until the picture was nearly its final one: a token flash earns
    // nothing. Null where the picture stayed as it was.
    async delays() {
      const delays = [];
      for (const [index, pressed] of presses.entries()) {
        const next = presses[index + 1] ?? Infinity;
        const own = paints.filter(({time}) => pressed < time && time < next);
        const pictures = await Promise.all(own.map(pixelsOf)), final = pictures.at(-1) ?? shown;
        const change = distance(shown, final);
        const first = pictures.findIndex(picture => !picture || distance(picture, final) < change / 4);
        delays.push(first < 0 ? null : own[first].time - pressed);
        shown = final;
      }
      return delays;
    },

    // When the picture changed, counted from the last move of the mouse.
    async changes() {
      const times = [];
      for (const paint of paints) {
        const picture = await pixelsOf(paint);
        if (distance(shown, picture, 1)) times.push(paint.time - lastMove);
        shown = picture;
      }
      return times;
    },

    // Goes back and forth between two places. A hand does not wait for the browser, so the moves
    // come from a timer.
    sweep({from, to, y, passes, ms}) {
      const target = document.elementFromPoint(from, y), start = performance.now();
      return new Promise(done => {
        const timer = setInterval(() => {
          const elapsed = Math.min(1, (performance.now() - start) / ms);
          const along = 1 - Math.abs(1 - (elapsed * passes) % 2);
          const move = {clientX: from + (to - from) * along, clientY: y, buttons: 1, bubbles: true, view: window};
          const pointer = {...move, pointerId: 1, pointerType: 'mouse', isPrimary: true};
          target.dispatchEvent(new PointerEvent('pointermove', pointer));
          target.dispatchEvent(new MouseEvent('mousemove', move));
          if (target.type === 'range') { // it ignores made-up mouse events
            const {left, width} = target.getBoundingClientRect(), before = target.value;
            target.value = target.max * (move.clientX - left) / width;
            if (target.value !== before) target.dispatchEvent(new Event('input', {bubbles: true}));
          }
          if (elapsed === 1) done(clearInterval(timer));
        }, TICK_MS);
      });
    },
  };
})();
