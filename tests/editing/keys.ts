/** Steps are parted by spaces: `"text` is typed, `!name=value` is an `execCommand`, and any other is the name of a key. */
export function press({ keyboard, document }, steps) {
  for (const step of steps.split(' ')) {
    const [name, value] = step.slice(1).split('=');
    if (step.startsWith('"')) keyboard.type(step.slice(1));
    else if (step.startsWith('!')) document.execCommand(name, false, value);
    else keyboard.press(step);
  }
}

/** Notes the events of some types that reach the document, as `type:inputType:data`. */
export function logEvents({ document }, types) {
  const log = [];
  for (const type of types.split(' ')) {
    document.addEventListener(type, ({ inputType, data }) => log.push([type, inputType, data].filter((part) => typeof part === 'string').join(':')));
  }
  return log;
}
