const rows = Array.from({ length: 14 }, (_, index) => `<div class="${'abc'[index % 3]}">row ${index} of some</div>`).join('');

const scrollers = ({ document }) => [...document.querySelectorAll('*')].filter((element) => element.scrollHeight > element.clientHeight);

/** Small scrolls, which move pixels, under and beside things that stay. */
export default {
  markup: [
    `<div style="overflow:auto;height:100px">${rows}</div>`,
    `<div style="overflow:auto;height:90px;width:120px;white-space:pre;background:#fff;border:1px solid;border-radius:7px">${rows}</div>`,
    `<div style="overflow:auto;height:120px;position:relative"><b style="position:sticky;top:2px;background:tan">head</b>${rows}</div>`,
    `<div>${rows}</div>`,
  ],
  declarations: [
    'position:fixed;top:40px;left:30px', 'position:absolute;top:20px', 'position:sticky;bottom:4px', 'position:relative;z-index:-1', 'opacity:.6',
    'background:linear-gradient(red,blue)', 'background:linear-gradient(red,blue) fixed', 'box-shadow:0 0 6px', 'outline:2px solid;outline-offset:-9px',
    'border-radius:12px', 'overflow:auto', 'backdrop-filter:blur(2px)', 'rotate:3deg', 'margin-top:-30px', 'scrollbar-width:thin',
    'overflow-anchor:none', 'scrollbar-gutter:stable', 'scroll-behavior:smooth',
  ],
  actions: Object.fromEntries(['nudge', 'nudgeAgain', 'nudgeOnceMore'].map((name) => [name, (page, element, number) => {
    const all = scrollers(page);
    all[number % all.length]?.scrollBy(number % 5 === 0 ? 3 : 0, (number % 31) - 10);
  }])),
};
