import { domCases } from './cases.ts';

domCases([
  ['an event is captured, then bubbles', '<p id=a><b id=b></b></p>', ({ a, b, window }) => {
    const log = [];
    for (const [name, target] of Object.entries({ window, a, b })) {
      for (const capture of [false, true]) target.addEventListener('x', (event) => log.push(`${name}${event.eventPhase}`), capture);
    }
    b.dispatchEvent(new window.Event('x', { bubbles: true }));
    b.dispatchEvent(new window.Event('x'));
    return log.join(' ');
  }, 'window1 a1 b2 b2 a3 window3 window1 a1 b2 b2'],
  ['propagation stops', '<p id=a><b id=b></b></p>', ({ a, b }) => {
    const log = [];
    b.addEventListener('click', (event) => event.stopPropagation());
    b.addEventListener('click', (event) => log.push('same') && event.stopImmediatePropagation());
    b.addEventListener('click', () => log.push('later'));
    a.addEventListener('click', () => log.push('parent'));
    b.click();
    return log;
  }, ['same']],
  ['listeners come and go', '<p id=a>', ({ a }) => {
    const log = [];
    const stop = new AbortController();
    const twice = () => log.push('twice');
    a.addEventListener('click', twice);
    a.addEventListener('click', twice);
    a.addEventListener('click', { handleEvent: () => log.push('once') }, { once: true });
    a.addEventListener('click', () => log.push('signal'), { signal: stop.signal });
    a.click();
    stop.abort();
    a.removeEventListener('click', twice);
    a.click();
    return log;
  }, ['twice', 'once', 'signal']],
  ['a handler cancels by returning false, and a passive listener cannot', '<p id=a>', ({ a, window }) => {
    const send = () => a.dispatchEvent(new window.MouseEvent('click', { cancelable: true }));
    a.addEventListener('click', (event) => event.preventDefault(), { passive: true });
    const passive = send();
    a.onclick = () => false;
    return [passive, send()];
  }, [true, false]],
  ['a closed shadow tree hides its nodes', '<div id=a></div>', ({ a, document }) => {
    const inner = a.attachShadow({ mode: 'closed' }).appendChild(document.createElement('b'));
    let seen;
    document.addEventListener('click', (event) => (seen = [event.target.id, event.composedPath().length]));
    inner.click();
    return seen;
  }, ['a', 5]],
  ['focus moves, with its events', '<p id=p><input id=a><input id=b><input id=c disabled><input id=d hidden></p>',
    ({ p, a, b, c, d, document }) => {
    const log = [];
    for (const type of ['focus', 'blur', 'focusin', 'focusout']) {
      p.addEventListener(type, ({ target }) => log.push(`${type} ${target.id}`), true);
    }
    for (const input of [a, b, c, d]) input.focus();
    return [log.join(), document.activeElement.id, p.matches(':focus-within')];
  }, ['focus a,focusin a,blur a,focusout a,focus b,focusin b', 'b', true]],
  ['a summary toggles its details, and a name keeps one open',
    '<details id=a name=g open></details><details id=b name=g open><summary><i id=i>x</i><button id=n></button></summary></details>',
    ({ a, b, i, n }) => [() => {}, () => n.click(), () => i.click()].map((step) => step() ?? [a.open, b.open]),
    [[true, false], [true, false], [false, true]]],
  ['a modal dialog takes the focus and gives it back',
    '<input id=a><dialog id=d><form method=dialog><button id=b value=yes></button></form></dialog>', ({ a, b, d, document, thrown }) => {
      a.focus();
      d.showModal();
      const shown = [d.matches(':modal'), document.activeElement.id, thrown(() => d.show())];
      b.click();
      return [...shown, d.open, d.matches(':modal'), d.returnValue, document.activeElement.id];
    }, [true, 'b', 'InvalidStateError', false, false, 'yes', 'a']],
  ['one popover closes another',
    '<button id=n popovertarget=b></button><p id=a popover></p><p id=b popover></p><p id=c popover=manual></p>',
    ({ n, a, c, document, thrown }) => {
      c.showPopover();
      a.showPopover();
      n.click();
      return [[...document.querySelectorAll(':popover-open')].map(({ id }) => id), thrown(() => n.showPopover())];
    }, [['b', 'c'], 'NotSupportedError']],
]);
