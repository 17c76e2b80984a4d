/** Return a function that does one action at a time, in the order asked. */
export function newQueue() {
  let last = Promise.resolve();
  return (action) => {
    const result = last.then(action);
    last = result.catch(() => {});
    return result;
  };
}
